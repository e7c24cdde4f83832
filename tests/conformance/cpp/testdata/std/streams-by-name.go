package main

import (
	"fmt"
	"os"
	"syscall"
)

func main() {
	info, err := os.Stdin.Stat()
	fmt.Println(info.Mode()&os.ModeCharDevice == 0, err)
	first := make([]byte, 4)
	fmt.Println(syscall.Read(0, first))
	fmt.Println(syscall.Write(syscall.Stdout, first))
	rest, err := os.ReadFile("/dev/stdin")
	fmt.Printf("%q %v\n", rest, err)
	fmt.Println(syscall.Read(0, first))
	fmt.Println(syscall.Read(77, first))
	fmt.Fprintln(os.NewFile(1, "out"), "by descriptor")

	fmt.Println(os.LookupEnv("NO_SUCH_VARIABLE"))
	fmt.Println(os.Getenv("PATH") != "", os.Setenv("LOCAL", "a=b"), os.Getenv("LOCAL"), os.Getenv("LOCA"), os.Unsetenv("LOCAL"), os.Getenv("LOCAL"))
}
