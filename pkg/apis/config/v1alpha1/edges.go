package v1alpha1

// Links say what an object has to do with other objects and with repositories. They are for clients that may read the
// object itself, and no SyncState shows them.
type Links struct {
	// edges lead to other objects.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Edges []Edge `json:"edges,omitempty"`
	// repositories are those that the object tracks, in the order of its revisions.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Repositories []Repository `json:"repositories,omitempty"`
	// refresh says how to ask the object's controller to fetch now.
	// +optional
	Refresh Refresh `json:"refresh,omitzero"`
}

// Places picks the parts of an object that each hold one reference.
type Places struct {
	// each is a path that goes through every entry of the lists on its way, and "a|b" goes along both. Other paths then
	// start where it ends, unless they start with "self.". It defaults to the object itself.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Each string `json:"each,omitempty"`
	// when holds checks that a place must all pass.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	When []Check `json:"when,omitempty"`
}

// Edge says where an object refers to others. It needs one of name, selector and inventoryID. In its texts, "{path}"
// stands for a field's value, and "{path|'text'}" has a default. A place that gives no name or no kind has no edge.
type Edge struct {
	// type says what the other object is to this one.
	// +required
	Type   EdgeType `json:"type"`
	Places `json:",inline"`
	// group is the other object's API group, or its apiVersion. It defaults to the core group.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Group string `json:"group,omitempty"`
	// kind is the other object's.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Kind string `json:"kind,omitempty"`
	// namespace defaults to this object's.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Namespace string `json:"namespace,omitempty"`
	// namespaces, in place of namespace, is the path of a list, and gives one edge for each namespace in it.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Namespaces string `json:"namespaces,omitempty"`
	// name may have the form "namespace/name".
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Name string `json:"name,omitempty"`
	// selector is the path of a label selector, or of a map of labels, or a text such as "app={spec.app}". An empty one
	// has no edge.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Selector string `json:"selector,omitempty"`
	// inventoryID gives "namespace_name_group_kind", as the inventories of Flux and kpt spell an object.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	InventoryID string `json:"inventoryID,omitempty"`
	// cluster names the cluster in which the other object lies, if that is not this one.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Cluster string `json:"cluster,omitempty"`
	// thisCluster are patterns for the values of cluster that mean this one.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=256
	ThisCluster []string `json:"thisCluster,omitempty"`
	// doubtful says that this object may work without the other, which is then shown as related and never blamed.
	// +optional
	Doubtful bool `json:"doubtful,omitempty"`
	// hook, for the type Deploys, says that the other object may be deleted once it has run.
	// +optional
	Hook bool `json:"hook,omitempty"`
}

// EdgeType says what another object is to the one that refers to it.
// +enum
// +kubebuilder:validation:Enum=Deploys;Source;Needs;Produces
type EdgeType string

const (
	// EdgeDeploys leads to an object that this one has applied. A wait covers it.
	EdgeDeploys EdgeType = "Deploys"
	// EdgeSource leads to the object from which this one takes its revisions.
	EdgeSource EdgeType = "Source"
	// EdgeNeeds leads to an object without which this one does not work.
	EdgeNeeds EdgeType = "Needs"
	// EdgeProduces leads to an object that this one's controller writes, and explains it while it is missing.
	EdgeProduces EdgeType = "Produces"
)

// Repository says where an object names a repository. Its texts are like an Edge's. Of revision, tag and branch, the
// first that has a value counts.
type Repository struct {
	Places `json:",inline"`
	// url is the repository's.
	// +required
	// +kubebuilder:validation:MaxLength=1024
	URL string `json:"url"`
	// chart names the chart, in a repository of Helm charts.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Chart string `json:"chart,omitempty"`
	// revision is whatever the repository resolves: a commit, a reference, a digest or a range of versions.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Revision string `json:"revision,omitempty"`
	// tag is the tracked tag.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Tag string `json:"tag,omitempty"`
	// branch is the tracked branch.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Branch string `json:"branch,omitempty"`
}

// Refresh is an annotation that makes a controller fetch.
type Refresh struct {
	// annotation is the annotation's key.
	// +required
	// +kubebuilder:validation:MaxLength=317
	Annotation string `json:"annotation"`
	// value is the annotation's value. "now" stands for the current time.
	// +required
	// +kubebuilder:validation:MaxLength=256
	Value string `json:"value"`
}

// RefreshNow is the value of a Refresh that stands for the current time.
const RefreshNow = "now"
