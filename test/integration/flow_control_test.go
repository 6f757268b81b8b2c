package integration

import (
	"net/http"
	"testing"

	flowcontrolv1 "k8s.io/api/flowcontrol/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestAccessReviewsDoNotQueueWithTheServersLists(t *testing.T) {
	server := userOf(t, cluster.Namespace, cluster.Name)
	const review = `{"spec":{"user":"someone","nonResourceAttributes":{"path":"/","verb":"get"}}}`
	for _, test := range []struct {
		method, path, body, wantLevel string
	}{
		{method: http.MethodGet, path: "/apis/example.com/v1/toys", wantLevel: "syncstate"},
		{method: http.MethodPost, path: "/apis/authorization.k8s.io/v1/subjectaccessreviews", body: review, wantLevel: "syncstate-reviews"},
	} {
		t.Run(test.wantLevel, func(t *testing.T) {
			level := must(plane.Client.FlowcontrolV1().PriorityLevelConfigurations().Get(t.Context(), test.wantLevel, metav1.GetOptions{}))(t)
			eventually(t, func() error {
				answer := call(t, server.Config, test.method, test.path, "application/json", test.body)
				return same(answer.header.Get(flowcontrolv1.ResponseHeaderMatchedPriorityLevelConfigurationUID), string(level.UID))
			})
		})
	}
}
