// Package oioioi submits solutions to an OIOIOI site through its API.
//
//	client, err := oioioi.NewClient("https://sio.example.org", token)
//	id, err := client.Submit(ctx, task, "abc.cpp", source)
//	result, err := client.Wait(ctx, task, id, 3*time.Second)
//
// The token goes only to the site that the client was made for: redirects are
// not followed, and plain HTTP is allowed on loopback alone. No error holds the
// token, and no upload is ever repeated.
package oioioi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const (
	maxReplySize   = 8 << 20
	requestTimeout = time.Minute
)

// A Client talks to one site as one user.
type Client struct {
	site  string
	token string
	http  *http.Client
}

// NormalizeSite checks a site's address, and returns it in a form that is equal for equal sites.
func NormalizeSite(site string) (string, error) {
	if !strings.Contains(site, "://") {
		site = "https://" + site
	}
	address, err := url.Parse(site)
	// The address is not echoed: one with a password or query in it may hold a secret.
	if err != nil || address.Hostname() == "" || address.User != nil || address.RawQuery != "" || address.Fragment != "" {
		return "", errors.New("the site must be a plain address, such as https://sio.example.org")
	}
	address.Host = strings.ToLower(address.Host)
	if address.Scheme != "https" && (address.Scheme != "http" || !isLoopback(address.Hostname())) {
		return "", fmt.Errorf("the site %s must use https, or the token would travel unencrypted", address.Host)
	}
	if address.Scheme == "https" {
		address.Host = strings.TrimSuffix(address.Host, ":443")
	}
	return strings.TrimRight(address.String(), "/"), nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// NewClient returns a client for the site. The user finds the token at the site's /api/token page.
func NewClient(site, token string) (*Client, error) {
	site, err := NormalizeSite(site)
	if err != nil {
		return nil, err
	}
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, fmt.Errorf("the token for %s must be one word of ASCII, as shown at %[1]s/api/token", site)
	}
	return &Client{site: site, token: token, http: &http.Client{
		Timeout: requestTimeout,
		// net/http may repeat a request on a reused connection, so none is reused.
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// String returns the site's address, so that printing a client does not print its token.
func (c *Client) String() string { return c.site }

func (c *Client) newRequest(ctx context.Context, method, path string, body io.Reader) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.site+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Token "+c.token)
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "oigo")
	return request, nil
}

func get[Reply any](ctx context.Context, c *Client, path string) (reply Reply, err error) {
	request, err := c.newRequest(ctx, http.MethodGet, path, nil)
	if err != nil {
		return reply, err
	}
	return send[Reply](c, request)
}

func send[Reply any](c *Client, request *http.Request) (reply Reply, err error) {
	response, err := c.http.Do(request)
	if err != nil {
		return reply, c.transportError(request.Context(), err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize))
	if err != nil {
		return reply, c.transportError(request.Context(), err)
	}
	if response.StatusCode != http.StatusOK {
		return reply, c.statusError(response, body)
	}
	if json.Unmarshal(body, &reply) != nil {
		return reply, fmt.Errorf("%s did not answer as OIOIOI's API does", c.site)
	}
	return reply, nil
}
