package text

import (
	"strings"
	"testing"
)

// credentials has each credential between « and ». They are put together here, so that no scanner takes them for real.
var credentials = []string{
	`dial postgres://app:«hunter2»@db:5432/shop: refused`,
	`redis://:«p@ss»@cache and amqp://u:«a/b+c»@mq/`,
	`app:«hunter2»@tcp(db:3306)/shop`,
	`Authorization: Bearer «abcdef»`,
	`{"Authorization":["Basic «dXNlcjpwYXNz»"]}`,
	`sent Bearer «3f9a77c2e1» and Basic «dXNlcjpwYXNz» in vain`,
	`host=db password=«swordfish» sslmode=require`,
	`DB_PASS=«a,b;c» AWS_SECRET_ACCESS_KEY=«wJalr/K7MDENG+bPx»`,
	`GET /v1?api_key=«abc»&sig=«x%2B1»&page=2`,
	`run --password «swordfish» --token=«abc» --verbose`,
	`token: «abc123»`,
	"db:\n  password: «swordfish»\n  client_secret: '«a b»'\n  secret: «hunter2»\n",
	`connecting with password: «swordfish»`,
	`the token: «9f8e7d6c5b» was refused`,
	`{"secret":"«hunter2»","apiKey": "«a\"b»","user":"app"}`,
	`msg="body {\"password\":\"«hunter2»\"}"`,
	`{"name":"DB_PASSWORD","value":"«hunter2»"}`,
	`{User:app Password:«hunter2»}`,
	`bad secret password=«x»`,
	`jwt «eyJ` + `hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln» is malformed`,
	"key «-----BEGIN RSA " + "PRIVATE KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----» is weak",
	"«-----BEGIN " + "PRIVATE KEY-----\nMIIE»",
	`https://«ghp_` + strings.Repeat("a1", 18) + `»@github.com and «AKIA` + strings.Repeat("A1", 8) + `»`,
}

var ordinary = []string{
	`MountVolume.SetUp failed for volume "tls" : secret "tls" not found`,
	`secret: tls not found`,
	`secret: db-creds-2 not found`,
	`missing secret: db-creds-v2`,
	`couldn't get secret: secrets "db-password" is forbidden: User "system:serviceaccount:token:default" cannot get`,
	`secret "db-password": not found`,
	`couldn't find key password in Secret shop/db`,
	`"msg"="not ready" secret="shop/tls" imagePullSecret=regcred`,
	`token expired`,
	`jobs.batch:rotate-token: 0/1 done`,
	`ExternalSecret db-secret: SecretSyncedError`,
	`open /var/run/secrets/token: no such file`,
	`invalid bearer token, basic authentication failed`,
	`WWW-Authenticate: Bearer realm="https://auth.example.com/token",service="registry"`,
	`failed to fetch oauth token: unexpected status: 401 Unauthorized`,
	`failed to get token: oauth2: cannot fetch token: 400 Bad Request`,
	`failed to refresh token: Post "https://login.example.com/token": context deadline exceeded`,
	`Get "https://login.example.com/token": EOF`,
	`error getting credentials: NoCredentialProviders: no valid providers in chain`,
	`failed to read password: EOF`,
	`spec.password: Required value`,
	`password authentication failed for user "app" (using password: YES)`,
	`the flag --password is required`,
	`automountServiceAccountToken: false, PWD=/srv/app`,
	`pulling oci://registry:5000/token:v1@sha256:` + strings.Repeat("ab12", 16),
	`docker://nginx:latest@sha256:` + strings.Repeat("ab12", 16),
	`Back-off pulling image "vault-token:1.2"`,
	`ssh://git@github.com:22/org/repo and https://[::1]:443/a@b`,
	`secrets.core:token externalsecrets.external-secrets.io:db-password task-runner-5d8f7c9b6d-x2x4z`,
	"-----BEGIN CERTIFICATE-----",
}

func TestMaskHidesCredentialsAndNothingElse(t *testing.T) {
	for _, marked := range credentials {
		var in, want strings.Builder
		for part := range strings.SplitSeq(marked, "»") {
			plain, credential, found := strings.Cut(part, "«")
			in.WriteString(plain + credential)
			want.WriteString(plain)
			if found {
				want.WriteString(masked)
			}
		}
		if got := Mask(in.String()); got != want.String() || Mask(got) != got {
			t.Errorf("got %s, and then %s, want %s", got, Mask(got), &want)
		}
	}
	for _, message := range ordinary {
		if got := Mask(message); got != message {
			t.Errorf("got %s, want %s", got, message)
		}
	}
}

func TestTextIsMaskedBeforeItIsCut(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{FirstLine("https://app:hunter2@db/shop", 17), "https://app:***@d..."},
		{Inert(FirstLine("password=hunter2\nmore", 80)), "password=***..."},
		{Inert("\x1b[1mpassword\x1b[0m=hunter2"), "password=***"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func FuzzMaskIsIdempotent(f *testing.F) {
	for _, seed := range append(credentials, ordinary...) {
		f.Add(strings.NewReplacer("«", "", "»", "").Replace(seed))
	}
	f.Fuzz(func(t *testing.T, s string) {
		if once := Mask(s); Mask(once) != once {
			t.Errorf("%q gives %q, and then %q", s, once, Mask(once))
		}
	})
}
