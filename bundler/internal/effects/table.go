package effects

import (
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// An effect is something that judges forbid, worded to follow a function's name.
type effect string

const (
	none      effect = ""
	files     effect = "uses files"
	network   effect = "uses the network"
	processes effect = "starts a process"
	foreign   effect = "loads foreign code"
)

// A rule gives an effect to some of a package's names, or to all its functions but some.
// Methods are spelled Type.Method.
type rule struct {
	effect effect
	only   string
	except string
}

var rules = map[string][]rule{
	"os": {
		{effect: files, only: `Chdir Chmod Chown Chtimes CopyFS Create CreateTemp DirFS Lchown Link Lstat Mkdir MkdirAll
			MkdirTemp Open OpenFile OpenInRoot OpenRoot ReadDir ReadFile Readlink Remove RemoveAll Rename Stat Symlink
			Truncate WriteFile`},
		{effect: processes, only: "StartProcess"},
	},
	"syscall": {
		{effect: files, only: `Chdir Chmod Chown Creat CreateFile Link Lstat Mkdir Mkdirat Mkfifo Mknod Open Openat
			Readlink Rename Renameat Rmdir Stat Symlink Truncate Unlink Unlinkat SYS_CREAT SYS_OPEN SYS_OPENAT`},
		{effect: network, only: "Accept Accept4 Bind Connect Listen Socket Socketpair SYS_CONNECT SYS_SOCKET"},
		{effect: processes, only: "CreateProcess Exec ForkExec StartProcess SYS_CLONE SYS_EXECVE SYS_FORK SYS_VFORK"},
		{effect: foreign, only: "LoadDLL LoadLibrary MustLoadDLL NewLazyDLL"},
	},
	"io/ioutil":      {{effect: files, only: "ReadDir ReadFile TempDir TempFile WriteFile"}},
	"path/filepath":  {{effect: files, only: "EvalSymlinks Glob Walk WalkDir"}},
	"archive/zip":    {{effect: files, only: "OpenReader"}},
	"debug/elf":      {{effect: files, only: "Open"}},
	"debug/macho":    {{effect: files, only: "Open OpenFat"}},
	"debug/pe":       {{effect: files, only: "Open"}},
	"debug/plan9obj": {{effect: files, only: "Open"}},
	"go/build":       {{effect: files, only: "Import ImportDir Context.Import Context.ImportDir"}},
	"go/parser":      {{effect: files, only: "ParseDir"}},
	"html/template":  {{effect: files, only: "ParseFiles ParseGlob Template.ParseFiles Template.ParseGlob"}},
	"text/template":  {{effect: files, only: "ParseFiles ParseGlob Template.ParseFiles Template.ParseGlob"}},
	"os/user":        {{effect: files}},

	"debug/buildinfo": {{effect: files, only: "ReadFile"}},

	"net": {{effect: network, except: "CIDRMask IPv4 IPv4Mask JoinHostPort ParseCIDR ParseIP ParseMAC Pipe SplitHostPort"},
		{effect: network, only: `Dialer.Dial Dialer.DialContext Dialer.DialIP Dialer.DialTCP Dialer.DialUDP
			Dialer.DialUnix ListenConfig.Listen ListenConfig.ListenPacket
			Resolver.LookupAddr Resolver.LookupCNAME Resolver.LookupHost Resolver.LookupIP Resolver.LookupIPAddr
			Resolver.LookupMX Resolver.LookupNS Resolver.LookupNetIP Resolver.LookupSRV Resolver.LookupTXT`}},
	"net/http": {{effect: network, only: `Get Head ListenAndServe ListenAndServeTLS Post PostForm Serve ServeTLS
		Client.Do Client.Get Client.Head Client.Post Client.PostForm RoundTripper.RoundTrip Transport.RoundTrip
		Server.ListenAndServe Server.ListenAndServeTLS Server.Serve Server.ServeTLS`},
		{effect: files, only: "Dir ServeFile"}},
	"net/http/httptest": {{effect: network, only: "NewServer NewTLSServer NewUnstartedServer"}},
	"net/rpc":           {{effect: network, only: "Dial DialHTTP DialHTTPPath"}},
	"net/rpc/jsonrpc":   {{effect: network, only: "Dial"}},
	"net/smtp":          {{effect: network, only: "Dial SendMail"}},
	"net/textproto":     {{effect: network, only: "Dial"}},
	"crypto/tls": {{effect: network, only: "Dial DialWithDialer Listen Dialer.Dial Dialer.DialContext"},
		{effect: files, only: "LoadX509KeyPair"}},
	"log/syslog": {{effect: network}},

	"os/exec":     {{effect: processes}, {effect: processes, only: "Cmd.CombinedOutput Cmd.Output Cmd.Run Cmd.Start"}},
	"plugin":      {{effect: foreign}},
	"runtime/cgo": {{effect: foreign}},
}

func effectOf(obj types.Object) effect {
	if obj.Pkg() == nil {
		return none
	}
	_, isFunc := obj.(*types.Func)
	if !isFunc && !load.IsGlobal(obj) { // a field
		return none
	}
	for _, r := range rules[obj.Pkg().Path()] {
		name := nameOf(obj)
		if slices.Contains(strings.Fields(r.only), name) ||
			r.only == "" && isFunc && load.IsGlobal(obj) && !slices.Contains(strings.Fields(r.except), name) {
			return r.effect
		}
	}
	return none
}

// nameOf spells obj as the rules do.
func nameOf(obj types.Object) string {
	if fn, ok := obj.(*types.Func); ok && fn.Signature().Recv() != nil {
		if named, ok := prune.Deref(fn.Signature().Recv().Type()).(*types.Named); ok {
			return named.Obj().Name() + "." + obj.Name()
		}
	}
	return obj.Name()
}
