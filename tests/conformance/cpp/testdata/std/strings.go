// Searching, splitting and building strings.
package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

func main() {
	texts := []string{"", "a", " Zażółć  gęślą\tJAŹŃ\u00a0", "abababc,ab,,", "\xffǅ\xe2\x80", strings.Repeat("ab", 70) + "c"}
	for _, s := range texts {
		fmt.Printf("%q\n", []string{
			strings.ToUpper(s), strings.ToLower(s), strings.ToTitle(s), strings.Title(s), strings.TrimSpace(s), strings.Clone(s),
			strings.ToValidUTF8(s, "?"), strings.Repeat(s, 2), strings.TrimFunc(s, unicode.IsLower),
			strings.NewReplacer("ab", "1", "a", "2", "ż", "").Replace(s), strings.NewReplacer("a", "b", "b", "a").Replace(s),
		})
		fmt.Printf("%q %q\n", strings.Fields(s), strings.FieldsFunc(s, unicode.IsUpper))
		fmt.Println(strings.IndexByte(s, 'b'), strings.LastIndexByte(s, 'b'), strings.IndexRune(s, 'ę'), strings.IndexFunc(s, unicode.IsSpace))
		for _, part := range []string{"", "a", "ab", "abc", "ćż", ",", strings.Repeat("ab", 35) + "c"} {
			before, after, found := strings.Cut(s, part)
			fmt.Println(strings.Index(s, part), strings.LastIndex(s, part), strings.Count(s, part), strings.IndexAny(s, part),
				strings.LastIndexAny(s, part), strings.Compare(s, part), strings.HasPrefix(s, part), strings.HasSuffix(s, part), len(before), len(after), found)
			fmt.Println(strings.Join(strings.Split(s, part), "|"), strings.SplitAfterN(s, part, 2), strings.Trim(s, part),
				strings.Replace(s, part, "_", 2), slices.Collect(strings.SplitSeq(s, part)))
		}
		fmt.Println(strings.EqualFold(s, strings.ToUpper(s)))
	}
	var b strings.Builder
	b.Grow(4)
	b.WriteByte('a')
	early := b.String()
	b.WriteRune('ż')
	fmt.Fprint(&b, 1, 2)
	fmt.Println(early, b.String(), b.Len())
	defer func() { fmt.Println(recover()) }()
	copied := b
	copied.WriteString("x")
}
