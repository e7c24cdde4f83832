package oioioi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode"
)

const maxMessageLength = 400

// ErrMayHaveArrived marks a failed upload that the site may nevertheless have counted.
var ErrMayHaveArrived = errors.New("the file may have arrived, so look at the site before sending it again")

// ErrNotListed marks a problem that a contest does not show. It may exist all
// the same: the site leaves out problems whose statements are hidden.
var ErrNotListed = errors.New("not among the contest's visible problems")

// A StatusError is a reply other than 200 OK.
type StatusError struct {
	Code    int
	Message string // one printable line
}

func (e *StatusError) Error() string { return fmt.Sprintf("%s (HTTP %d)", e.Message, e.Code) }

func (c *Client) statusError(response *http.Response, body []byte) *StatusError {
	var message string
	switch code := response.StatusCode; {
	case code == http.StatusBadRequest:
		message = "the site refused the request"
	case code == http.StatusUnauthorized:
		message = "the site does not accept the token; yours is at " + c.site + "/api/token"
	case code == http.StatusForbidden:
		message = "the site does not let you do this"
	case code == http.StatusNotFound:
		message = "the site has no such contest or problem, or its API is off"
	case code == http.StatusRequestEntityTooLarge:
		message = "the file is too large for the site"
	case code == http.StatusTooManyRequests:
		message = "the site has had too many requests from you"
	case code >= 300 && code < 400:
		message = "the site redirects to " + response.Header.Get("Location") + ", where the token is not sent"
	default:
		message = "the site failed"
	}
	if details := replyDetails(body); details != "" {
		message += ": " + details
	}
	return &StatusError{Code: response.StatusCode, Message: c.printable(message)}
}

// replyDetails reads both shapes of error: {"detail": "…"}, and a form's {"field": ["…"]}.
func replyDetails(body []byte) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal(body, &fields) != nil {
		return ""
	}
	var details []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var one string
		var many []string
		if json.Unmarshal(fields[name], &one) == nil {
			details = append(details, one)
		} else if json.Unmarshal(fields[name], &many) == nil {
			details = append(details, many...)
		}
	}
	return strings.Join(details, " ")
}

// transportError drops the cause's chain, since net/http quotes malformed replies in it.
func (c *Client) transportError(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return errors.New(c.printable(cause.Error()))
}

// printable makes text from the site safe to show: short, on one line, and without the token.
func (c *Client) printable(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, strings.ReplaceAll(text, c.token, "[token]"))
	if runes := []rune(text); len(runes) > maxMessageLength {
		return string(runes[:maxMessageLength]) + "…"
	}
	return text
}
