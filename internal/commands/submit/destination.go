// Package submit works out where a solution goes on an OIOIOI site, and with whose token.
package submit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioi"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Destination is a problem on a site.
type Destination struct {
	Site string // the site's address, or that of a contest's or problem's page on it
	oioioi.Task
}

func (d Destination) String() string {
	if d.SiteKey != "" {
		return fmt.Sprintf("problem %s in the problem set of %s", d.SiteKey, d.Site)
	}
	return fmt.Sprintf("problem %s of contest %s on %s", d.Problem, d.Contest, d.Site)
}

var (
	problemSetPage = regexp.MustCompile(`^(.+?)(?:/c/[\w-]+)?/problemset/problem/([\w=-]+)`)
	contestPage    = regexp.MustCompile(`^(.+?)/c/([\w-]+)(?:/p/([\w-]+))?`)
)

// splitAddress parts the address of a page into the site and what it names there.
func splitAddress(address string) (site string, task oioioi.Task) {
	if match := problemSetPage.FindStringSubmatch(address); match != nil {
		return match[1], oioioi.Task{SiteKey: match[2]}
	}
	if match := contestPage.FindStringSubmatch(address); match != nil {
		return match[1], oioioi.Task{Contest: match[2], Problem: match[3]}
	}
	return address, task
}

// Resolve completes what the user asked for from the environment and from the
// problem's url and id. Nothing supplies a site that none of them names.
func Resolve(asked Destination, p *problem.Problem) (Destination, error) {
	statementSite, statement := splitAddress(p.URL)
	address := cmp.Or(asked.Site, os.Getenv(SiteVariable))
	if address == "" && statement != (oioioi.Task{}) {
		address = p.URL
	}
	if address == "" {
		return asked, errors.New("there is no default site: give --site, set " + SiteVariable + ", or put the problem's url in problem.yml")
	}
	site, page := splitAddress(address)
	site, err := oioioi.NormalizeSite(site)
	if err != nil {
		return asked, err
	}
	if !isSite(statementSite, site) {
		statement = oioioi.Task{}
	}

	// The environment holds for every problem, so the problem's own url says more.
	first, second := page, statement
	if asked.Site == "" && statement != (oioioi.Task{}) {
		first, second = statement, oioioi.Task{}
	}
	d := Destination{Site: site}
	for _, source := range []oioioi.Task{asked.Task, first, second} {
		if d.Contest == "" && d.SiteKey == "" {
			d.Contest, d.SiteKey = source.Contest, source.SiteKey
		}
	}
	if d.Contest == "" && d.SiteKey == "" {
		return d, errors.New("say where on the site the problem is: give --contest, or --key for the problem set")
	}
	if d.SiteKey != "" && asked.Problem != "" {
		return d, errors.New("--problem names a problem in a contest, not in the problem set: give --contest too, or leave it out")
	}
	d.Problem = cmp.Or(asked.Problem, first.Problem, second.Problem, p.ID, strings.ToLower(p.Name))
	return d, d.Validate()
}
