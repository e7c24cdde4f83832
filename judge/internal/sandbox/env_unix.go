//go:build unix

package sandbox

func systemEnv(scratch string) []string {
	return []string{"PATH=/usr/local/bin:/usr/bin:/bin", "TMPDIR=" + scratch}
}
