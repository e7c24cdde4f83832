package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
)

type list []string

func (l *list) String() string     { return strings.Join(*l, "+") }
func (l *list) Set(s string) error { *l = append(*l, s); return nil }

func debug(operands ...any) { log.Println(operands...) }

func main() {
	var dated strings.Builder
	log.New(&dated, "", log.LstdFlags|log.Lmicroseconds).Print("x")
	fmt.Println(strings.Map(func(r rune) rune { return map[bool]rune{true: '0', false: r}[r >= '0' && r <= '9'] }, dated.String()))
	log.SetOutput(os.Stdout)
	log.SetFlags(log.Lshortfile | log.Lmsgprefix)
	log.SetPrefix("note: ")
	log.Printf("%d of %s", 3, "four")
	debug(1, "two", []int{3})

	options := flag.NewFlagSet("gen", flag.ContinueOnError)
	options.SetOutput(os.Stdout)
	n, name, verbose := options.Int("n", 10, "how `many`"), options.String("name", "", "a name"), options.Bool("v", false, "say more")
	var tags list
	options.Var(&tags, "tag", "a tag")
	fmt.Println(options.Parse([]string{"-n=0x10", "--v", "-tag", "a", "-tag=b", "-name", "it", "rest"}), *n, *name, *verbose, tags, options.Args())
	fmt.Println(options.Parse([]string{"-n", "many"}))
	local := flag.Bool("local", false, "read a file")
	flag.Parse()
	fmt.Println(*local, flag.NArg())
	log.Fatalln("the end")
}
