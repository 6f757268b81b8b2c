package upstream

import (
	"bytes"
	"encoding/json"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Field numbers of Kubernetes' protobuf encoding, which its compatibility rules fix for good.
const (
	unknownRaw = 2

	listMetadata, listItems = 1, 2
	itemMetadata            = 1

	metadataName, metadataNamespace, metadataResourceVersion = 1, 3, 6
)

var protobufPrefix = []byte("k8s\x00")

// scanMetadataList visits the items of a PartialObjectMetadataList. The generated decoder would copy
// every item's labels, annotations and managedFields, which are most of its bytes and of no use here.
func scanMetadataList(body []byte, visit versionVisitor) (*metav1.ListMeta, error) {
	envelope, isProtobuf := bytes.CutPrefix(body, protobufPrefix)
	if !isProtobuf {
		var list metav1.PartialObjectMetadataList
		err := json.Unmarshal(body, &list)
		for i := range list.Items {
			visit(list.Items[i].Namespace, list.Items[i].Name, list.Items[i].ResourceVersion)
		}
		return &list.ListMeta, err
	}

	var list metav1.ListMeta
	scanItem := func(metadata []byte) error {
		var found [metadataResourceVersion + 1][]byte
		err := scan(metadata, func(number protowire.Number, value []byte) error {
			if int(number) < len(found) {
				found[number] = value
			}
			return nil
		})
		visit(string(found[metadataNamespace]), string(found[metadataName]), string(found[metadataResourceVersion]))
		return err
	}
	return &list, scanField(envelope, unknownRaw, func(raw []byte) error {
		if err := scanField(raw, listMetadata, list.Unmarshal); err != nil {
			return err
		}
		return scanField(raw, listItems, func(item []byte) error { return scanField(item, itemMetadata, scanItem) })
	})
}

func scanField(message []byte, wanted protowire.Number, visit func([]byte) error) error {
	return scan(message, func(number protowire.Number, value []byte) error {
		if number != wanted {
			return nil
		}
		return visit(value)
	})
}

// scan visits a message's strings and nested messages.
func scan(message []byte, visit func(protowire.Number, []byte) error) error {
	for len(message) > 0 {
		number, wireType, size := protowire.ConsumeField(message)
		if size < 0 {
			return protowire.ParseError(size)
		}
		if wireType == protowire.BytesType {
			_, _, tagSize := protowire.ConsumeTag(message)
			value, _ := protowire.ConsumeBytes(message[tagSize:])
			if err := visit(number, value); err != nil {
				return err
			}
		}
		message = message[size:]
	}
	return nil
}
