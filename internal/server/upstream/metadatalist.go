package upstream

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"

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

const (
	protobufPrefix = "k8s\x00"
	// maxItemBytes is many times what etcd stores for a whole object.
	maxItemBytes = 64 << 20
)

// scanMetadataList visits the items of a PartialObjectMetadataList, and returns its resourceVersion. Protobuf
// is read as it arrives: the generated decoder would hold the whole list, and copy every item's labels,
// annotations and managedFields. JSON, which only aggregated APIs answer with, is decoded whole.
func scanMetadataList(body io.Reader, visit versionVisitor) (string, error) {
	stream := bufio.NewReaderSize(body, 32<<10)
	prefix, err := stream.Peek(len(protobufPrefix))
	if err != nil {
		return "", err
	}
	if string(prefix) != protobufPrefix {
		var list metav1.PartialObjectMetadataList
		err := json.NewDecoder(stream).Decode(&list)
		for i := range list.Items {
			visit(list.Items[i].Namespace, list.Items[i].Name, list.Items[i].ResourceVersion)
		}
		return list.ResourceVersion, err
	}
	if _, err := stream.Discard(len(protobufPrefix)); err != nil {
		return "", err
	}

	for {
		number, size, err := readFieldHeader(stream)
		if err != nil {
			return "", err
		}
		if number == unknownRaw {
			return scanList(stream, size, visit)
		}
		if _, err := stream.Discard(size); err != nil {
			return "", err
		}
	}
}

func scanList(stream *bufio.Reader, remaining int, visit versionVisitor) (string, error) {
	var list metav1.ListMeta
	var value []byte
	for remaining > 0 {
		number, size, err := readFieldHeader(stream)
		if err != nil {
			return "", err
		}
		if remaining -= protowire.SizeTag(number) + protowire.SizeBytes(size); remaining < 0 || size > maxItemBytes {
			return "", fmt.Errorf("an item of %d bytes is larger than the rest of the list, or than the limit", size)
		}
		value = slices.Grow(value[:0], size)[:size]
		if _, err = io.ReadFull(stream, value); err != nil {
			return "", err
		}
		switch number {
		case listMetadata:
			err = list.Unmarshal(value)
		case listItems:
			err = scanItem(value, visit)
		}
		if err != nil {
			return "", err
		}
	}
	return list.ResourceVersion, nil
}

// readFieldHeader reads up to the value of a string or a nested message, which is all that a list and
// its envelope hold.
func readFieldHeader(stream *bufio.Reader) (protowire.Number, int, error) {
	tag, err := binary.ReadUvarint(stream)
	if err != nil {
		return 0, 0, err
	}
	number, wireType := protowire.DecodeTag(tag)
	size, err := binary.ReadUvarint(stream)
	if err == nil && (wireType != protowire.BytesType || size > math.MaxInt/2) {
		err = fmt.Errorf("field %d is malformed", number)
	}
	return number, int(size), err
}

func scanItem(item []byte, visit versionVisitor) error {
	fields, err := firstFields(item)
	if err != nil {
		return err
	}
	if fields, err = firstFields(fields[itemMetadata]); err != nil {
		return err
	}
	visit(string(fields[metadataNamespace]), string(fields[metadataName]), string(fields[metadataResourceVersion]))
	return nil
}

// firstFields returns a message's strings and nested messages by their numbers, as far as any is needed.
func firstFields(message []byte) (fields [metadataResourceVersion + 1][]byte, err error) {
	for len(message) > 0 {
		number, wireType, size := protowire.ConsumeField(message)
		if size < 0 {
			return fields, protowire.ParseError(size)
		}
		if wireType == protowire.BytesType && int(number) < len(fields) {
			_, _, tagSize := protowire.ConsumeTag(message)
			fields[number], _ = protowire.ConsumeBytes(message[tagSize:])
		}
		message = message[size:]
	}
	return fields, nil
}
