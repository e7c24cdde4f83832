package companion

import (
	"net/url"
	"path"
	"regexp"
	"strings"
)

// judges maps each site that the extension parses, mirrors included, to its preset.
var judges = map[string]string{
	"codeforces.com":  "codeforces",
	"codeforces.net":  "codeforces",
	"codeforces.ml":   "codeforces",
	"codeforc.es":     "codeforces",
	"atcoder.jp":      "atcoder",
	"kattis.com":      "kattis",
	"judge.yosupo.jp": "library-checker",
	"spoj.com":        "spoj",
}

func judgeAt(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	for site, judge := range judges {
		if strings.HasSuffix("."+strings.ToLower(parsed.Hostname()), "."+site) {
			return judge
		}
	}
	return ""
}

// Codeforces shows a problem both in its contest and in the problem set.
var (
	codeforcesProblemSet = regexp.MustCompile(`^/problemset/problem/(\d+)/`)
	codeforcesGymSet     = regexp.MustCompile(`^/problemset/gymProblem/(\d+)/`)
)

// identity is the same for all the addresses of one statement.
func identity(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	query := parsed.Query()
	query.Del("lang")
	query.Del("locale")
	site, page := strings.TrimPrefix(parsed.Host, "www."), path.Clean("/"+parsed.Path)
	if judgeAt(address) == "codeforces" {
		site = "codeforces"
		page = codeforcesProblemSet.ReplaceAllString(page, "/contest/$1/problem/")
		page = codeforcesGymSet.ReplaceAllString(page, "/gym/$1/problem/")
	}
	// Some sites name the problem in the fragment.
	return site + page + "?" + query.Encode() + "#" + parsed.Fragment
}

// nameIn returns the part of an address that is likeliest to name the problem.
func nameIn(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	last := path.Base(path.Clean("/" + parsed.Path))
	return strings.TrimSuffix(last, path.Ext(last)) + " " + parsed.RawQuery + " " + parsed.Fragment
}
