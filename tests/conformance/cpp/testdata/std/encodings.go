package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/adler32"
	"hash/fnv"
	"hash/maphash"
	"os"
	"text/tabwriter"
)

type header struct {
	Kind   int8
	_      [2]byte
	Valid  bool
	Sizes  [2]int32
	Scale  float32
	Corner complex128
}

func main() {
	h := fnv.New64a()
	h.Write([]byte("contest"))
	fmt.Println(h.Sum64(), hex.EncodeToString(h.Sum(nil)), adler32.Checksum([]byte("contest")), base64.StdEncoding.EncodeToString([]byte("contest")))

	seed := maphash.MakeSeed()
	var stream maphash.Hash
	stream.SetSeed(seed)
	stream.WriteString("con")
	stream.Write([]byte("test"))
	fmt.Println(stream.Sum64() == maphash.String(seed, "contest"), maphash.Bytes(seed, []byte("a")) == maphash.Bytes(seed, []byte("b")))
	fmt.Println(maphash.Comparable(seed, [2]string{"a", "b"}) == maphash.Comparable(seed, [2]string{"a", "b"}), maphash.Comparable(seed, 1) == maphash.Comparable(seed, 2))

	fmt.Println(binary.LittleEndian.Uint32([]byte{1, 2, 3, 4}), binary.AppendVarint(nil, -300))
	var buffer bytes.Buffer
	sent := header{Kind: -3, Valid: true, Sizes: [2]int32{-1, 1 << 20}, Scale: 0.5, Corner: 1 - 2i}
	fmt.Println(binary.Write(&buffer, binary.BigEndian, sent), binary.Write(&buffer, binary.LittleEndian, []uint16{1, 2}), buffer.Bytes())
	var got header
	pair := make([]uint16, 2)
	fmt.Println(binary.Read(&buffer, binary.BigEndian, &got), binary.Read(&buffer, binary.BigEndian, pair), got == sent, pair)
	fmt.Println(binary.Read(&buffer, binary.BigEndian, &got), binary.Read(&buffer, binary.BigEndian, got), binary.Write(&buffer, binary.BigEndian, 1))
	fmt.Println(binary.Size(sent), binary.Size(&pair), binary.Size("text"), binary.Size((*header)(nil)))
	small := make([]byte, 3)
	fmt.Println(binary.Encode(small, binary.BigEndian, int16(-2)))
	fmt.Println(binary.Decode(small, binary.BigEndian, new(int32)))
	fmt.Println(binary.Append(small, binary.LittleEndian, &sent.Scale))

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "a\tbbb\tc\naaaa\tb\tc")
	table.Flush()
}
