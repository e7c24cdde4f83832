package main

import (
	"fmt"
	"regexp"
)

var cell = regexp.MustCompile(`^R(\d+)C(?P<column>\d+)$`)

func main() {
	fmt.Println(cell.FindStringSubmatch("R23C55"), cell.MatchString("BC23"))
	fmt.Println(regexp.MatchString(`(?i)h.*e.*l+o`, "aHhellllLOou"))
	fmt.Printf("%q\n", regexp.MustCompile(`(WUB)+|\s`).Split("WUBWEWUBWUBARE THE", -1))
	fmt.Println(regexp.MustCompile(`[aeiouy]|(.)`).ReplaceAllString("codeforces", ".$1"))
	fmt.Println(regexp.MustCompile(`a{2,3}?\b`).FindAllStringIndex("aa aaaa aab", -1))
	fmt.Println(regexp.Compile(`a(b`))
}
