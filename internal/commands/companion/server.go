// Package companion receives problems from the Competitive Companion browser
// extension, and makes their folders.
//
// The extension's background script POSTs one JSON document per problem to
// http://localhost:PORT/ and gives up after half a second. Its requests carry an
// extension's Origin, which no web page can forge.
package companion

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"mime"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const maxBodyBytes = 16 << 20

// DefaultPorts are those that the extension sends to without being set up.
var DefaultPorts = []int{10043, 10045, 27121, 10042, 6174, 4244, 1327}

// A Server listens on the loopback addresses of one port.
type Server struct {
	Port      int
	listeners []net.Listener
}

// Listen opens the first of the ports that is free. Port 0 lets the system choose.
func Listen(ports ...int) (*Server, error) {
	var first error
	for _, port := range ports {
		listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
		if err != nil {
			if first == nil {
				first = err
			}
			continue
		}
		s := &Server{Port: listener.Addr().(*net.TCPAddr).Port, listeners: []net.Listener{listener}}
		// Browsers may try ::1 first, and fall back if the machine has none.
		if listener, err := net.Listen("tcp6", net.JoinHostPort("::1", strconv.Itoa(s.Port))); err == nil {
			s.listeners = append(s.listeners, listener)
		}
		return s, nil
	}
	return nil, fmt.Errorf("%w; choose another port with --port", first)
}

// A Handler is told of each task and each refused request, one at a time.
type Handler struct {
	Task    func(Task) error
	Refused func(reason error)
}

// Serve answers requests until ctx ends, and finishes those under way.
func (s *Server) Serve(ctx context.Context, handler Handler) error {
	var turn sync.Mutex
	server := &http.Server{
		ReadTimeout:    10 * time.Second,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       log.New(io.Discard, "", 0),
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			task, status, err := readTask(w, r)
			turn.Lock()
			defer turn.Unlock()
			if err == nil {
				status, err = http.StatusInternalServerError, handler.Task(task)
			}
			if err != nil {
				handler.Refused(err)
				http.Error(w, http.StatusText(status), status)
			}
		}),
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, listener := range s.listeners {
		group.Go(func() error { return server.Serve(listener) })
	}
	<-ctx.Done()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		server.Close()
	}
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// readTask returns a request's task, or the status and reason for refusing it.
func readTask(w http.ResponseWriter, r *http.Request) (task Task, status int, err error) {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	tooLarge := fmt.Errorf("refused a request of over %d MB", maxBodyBytes>>20)
	switch origin := r.Header.Get("Origin"); {
	case origin != "" && !isExtension(origin):
		return task, http.StatusForbidden, fmt.Errorf("refused a request from the web page %.80q", origin)
	case !isLocalHost(r.Host):
		// A page whose own name resolves to loopback still sends that name.
		return task, http.StatusForbidden, fmt.Errorf("refused a request meant for the host %.80q", r.Host)
	case r.Method != http.MethodPost:
		return task, http.StatusMethodNotAllowed, errors.New("refused a request that is not a POST")
	case mediaType != "application/json":
		return task, http.StatusUnsupportedMediaType, errors.New("refused a request whose Content-Type is not application/json")
	case r.ContentLength > maxBodyBytes:
		return task, http.StatusRequestEntityTooLarge, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return task, http.StatusRequestEntityTooLarge, tooLarge
	}
	if err == nil {
		task, err = parseTask(body)
	}
	if err != nil {
		return task, http.StatusBadRequest, fmt.Errorf("refused a request that is not a problem: %w", err)
	}
	return task, http.StatusOK, nil
}

func isExtension(origin string) bool {
	scheme, _, _ := strings.Cut(origin, "://")
	return slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme)
}

func isLocalHost(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	return slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, strings.ToLower(host))
}
