package catalog

import (
	"slices"
	"strings"
)

// irregularPlurals are the catalog's kinds whose resource does not follow from their name.
var irregularPlurals = map[string]string{
	"Analysis":             "analyses",
	"Assign":               "assign",
	"AssignImage":          "assignimage",
	"AssignMetadata":       "assignmetadata",
	"Endpoints":            "endpoints",
	"EventBus":             "eventbus",
	"ExpansionTemplate":    "expansiontemplate",
	"GatewayParameters":    "gatewayparameters",
	"MatchableHttpGateway": "httpgateways",
	"MatchableTcpGateway":  "tcpgateways",
	"ModifySet":            "modifyset",
	"MongoDB":              "mongodb",
	"MongoDBCommunity":     "mongodbcommunity",
	"MongoDBMultiCluster":  "mongodbmulticluster",
	"MongoDBOpsManager":    "opsmanagers",
	"MongoDBSearch":        "mongodbsearch",
	"MonoVertex":           "monovertices",
	"Settings":             "settings",
	"Vertex":               "vertices",
}

// Plural returns the usual resource of a kind, where there is no discovery to ask. meta.UnsafeGuessKindToResource
// would make "gatewaies" of Gateway.
func Plural(kind string) string {
	if plural, isIrregular := irregularPlurals[kind]; isIrregular {
		return plural
	}
	word := strings.ToLower(kind)
	hasSuffix := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
	}
	switch {
	case hasSuffix("chaos"):
		return word
	case hasSuffix("s", "x", "ch", "sh"):
		return word + "es"
	case hasSuffix("y") && !hasSuffix("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(word, "y") + "ies"
	default:
		return word + "s"
	}
}
