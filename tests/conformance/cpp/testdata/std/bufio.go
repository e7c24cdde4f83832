// Readers, writers and scanners.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
)

func main() {
	const text = "first line\r\nżółw i zając\n\nthis line is longer than the buffer\nlast"
	in := bufio.NewReaderSize(strings.NewReader(text), 16)
	fmt.Println(in.Peek(5))
	fmt.Println(in.ReadByte())
	fmt.Println(in.UnreadByte(), in.UnreadByte(), in.Buffered())
	fmt.Println(in.ReadLine())
	fmt.Println(in.ReadRune())
	fmt.Println(in.UnreadRune())
	fmt.Println(in.ReadString('\n'))
	fmt.Println(in.Discard(1))
	fmt.Println(in.ReadSlice('\n'))
	fmt.Println(in.ReadBytes('\n'))
	fmt.Println(in.WriteTo(os.Stdout))
	fmt.Println(in.ReadString('\n'))
	for _, split := range []bufio.SplitFunc{bufio.ScanLines, bufio.ScanWords, bufio.ScanRunes, bufio.ScanBytes} {
		scanner := bufio.NewScanner(strings.NewReader(text))
		scanner.Buffer(nil, 24)
		scanner.Split(split)
		for scanner.Scan() {
			fmt.Print(scanner.Text(), "|")
		}
		fmt.Println(scanner.Err())
	}
	var sink bytes.Buffer
	out := bufio.NewWriterSize(io.MultiWriter(&sink, os.Stdout), 8)
	out.WriteString("a string longer than eight")
	out.WriteRune('ż')
	out.WriteByte('\n')
	fmt.Println(out.Available(), out.Buffered())
	fmt.Println(io.Copy(out, io.MultiReader(strings.NewReader("one "), io.TeeReader(strings.NewReader("two\n"), io.Discard))))
	fmt.Println(out.Flush(), sink.Len())
	fmt.Println(io.ReadFull(io.NewSectionReader(strings.NewReader(text), 6, 4), make([]byte, 5)))
}
