// Package foldername makes names for folders that Go can import on every system.
package foldername

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/mod/module"
	"golang.org/x/text/unicode/norm"
)

const maxLength = 60

var (
	plainPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	separators   = regexp.MustCompile(`[^a-z0-9]+`)

	// letters spells what does not decompose into an ASCII letter and marks.
	letters = strings.NewReplacer(strings.Split("ł,l,đ,d,ð,d,ø,o,ß,ss,æ,ae,œ,oe,þ,th,ı,i,',,’,,"+
		"а,a,б,b,в,v,г,g,д,d,е,e,ж,zh,з,z,и,i,і,i,к,k,л,l,м,m,н,n,о,o,п,p,р,r,с,s,т,t,у,u,ф,f,х,h,"+
		"ц,c,ч,ch,ш,sh,щ,sch,ъ,,ы,y,ь,,э,e,є,e,ю,yu,я,ya", ",")...)

	// special names mean something to go, or would make the parent look like a problem.
	special = []string{"testdata", "vendor", "tests", "in"}
)

// Plain returns name itself if it is a plain folder name, and otherwise the
// nearest one: "Kółko i krzyżyk" becomes "kolko-i-krzyzyk".
func Plain(name string) string {
	if !plainPattern.MatchString(name) || len(name) > maxLength {
		name = Lower(name)
	}
	if module.CheckImportPath(name) != nil || slices.Contains(special, strings.ToLower(name)) {
		return name + "-problem"
	}
	return name
}

// Lower returns the words of a title in lower-case ASCII, joined by hyphens, or "problem" if it has none.
func Lower(title string) string { return cmp.Or(Words(title), "problem") }

// Words is [Lower], but empty for a title that has none, as in Chinese.
func Words(title string) string {
	unmarked := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(title))
	name := strings.Trim(separators.ReplaceAllString(letters.Replace(unmarked), "-"), "-")
	return strings.TrimRight(name[:min(len(name), maxLength)], "-")
}
