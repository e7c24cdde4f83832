package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"io/ioutil"
	"os"
	"path/filepath"
)

func main() {
	fmt.Println(os.MkdirAll("made/below/", 0o777), os.MkdirAll("made/below", 0o777))
	name := filepath.Join("made", "below", "numbers.txt")
	out, err := os.Create(name)
	fmt.Println(out.Name(), err)
	writer := bufio.NewWriter(out)
	for i := range 5000 {
		fmt.Fprintln(writer, i*i)
	}
	fmt.Println(writer.Flush(), out.Close(), out.Close())
	fmt.Println(out.WriteString("late"))

	in, _ := os.Open(name)
	sum, reader := 0, bufio.NewReader(in)
	for n := 0; ; sum += n {
		if _, err := fmt.Fscan(reader, &n); err != nil {
			fmt.Println(sum, err)
			break
		}
	}
	fmt.Println(in.Seek(-9, io.SeekEnd))
	fmt.Println(io.ReadAll(in))
	fmt.Println(in.Write([]byte("x")))
	info, _ := in.Stat()
	fmt.Println(info.Name(), info.Size(), info.IsDir(), info.Mode().IsRegular(), filepath.Ext(name), filepath.Base(name))

	appended, _ := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	fmt.Fprintf(appended, "%05.1f\r\n", 2.5)
	appended.Close()
	text, _ := ioutil.ReadFile(name)
	fmt.Printf("%q\n", text[len(text)-10:])
	_, err = os.OpenFile(name, os.O_CREATE|os.O_EXCL, 0o666)
	fmt.Println(err, os.IsExist(err), errors.Is(err, fs.ErrExist))

	missing, err := os.Open("missing.txt")
	var cause *fs.PathError
	fmt.Println(err, os.IsNotExist(err), errors.Is(err, os.ErrNotExist), errors.As(err, &cause), cause.Op)
	fmt.Println(missing.Read(text))
	fmt.Println(missing.Close())
	fmt.Println(os.Open("a\x00b"))
	fmt.Println(os.Stat("missing.txt"))
	fmt.Println(os.Stat(""))
	folder, _ := os.Stat("made/")
	fmt.Println(folder.Name(), folder.IsDir())

	// As freopen does in C.
	fmt.Println(os.WriteFile(name, []byte("20 22\n"), 0o666))
	os.Stdin, _ = os.Open(name)
	var a, b int
	fmt.Scan(&a, &b)
	fmt.Println(a+b, in.Close(), os.Stdin.Close())
	fmt.Println(os.Remove(name), os.Remove("made/below"), os.Remove("made"), os.Remove("made"))
}
