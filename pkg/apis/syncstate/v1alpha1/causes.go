package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Causes of refused writes. Test for them with apierrors.HasStatusCause.
const (
	// CauseSuperseded marks a 409 for a report about an older generation that would misstate the current one.
	CauseSuperseded metav1.CauseType = "Superseded"
	// CauseAdmissionDenied marks an error of any code from a policy or webhook on this API. It holds on every route.
	CauseAdmissionDenied metav1.CauseType = "AdmissionDenied"
)
