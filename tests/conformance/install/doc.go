// Package install checks that oigo works once installed, with its clone deleted.
// It installs the committed tree, by the very commands of the CI workflow that
// "oigo init" writes. "make conformance" runs that; "make test" only checks the workflow's text.
package install
