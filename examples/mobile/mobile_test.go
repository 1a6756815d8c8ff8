package mobile

import (
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4/examples/internal/service/servicetest"
)

func TestTheTableOfCalls(t *testing.T) {
	t.Parallel()
	servicetest.Run(t, func(_ string, request []byte) []byte { return []byte(Call(string(request))) })
}

func TestAnAppMaySetTheMemory(t *testing.T) {
	t.Parallel()
	assert.JSONEq(t, `{"memoryMiB": 4}`, Call(`{"call": "configure", "memoryMiB": 4}`))
}

// bind runs gobind on a package, and returns the text of each file that it wrote, by its path.
func bind(t *testing.T, pkg string) map[string]string {
	t.Helper()
	folder := t.TempDir()
	output, err := exec.Command("go", "tool", "gobind", "-lang=go,java,objc", "-outdir", folder, pkg).CombinedOutput()
	require.NoError(t, err, "%s", output)

	written := os.DirFS(folder)
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(written, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(written, path)
		files[path] = string(text)
		return err
	}))
	return files
}

// skippedNames returns the comments that gobind leaves for names that it cannot bind.
// Those are the only sign of them, as it still succeeds.
func skippedNames(files map[string]string) []string {
	comment := regexp.MustCompile(`// skipped .*`)
	var skipped []string
	for _, text := range files {
		skipped = append(skipped, comment.FindAllString(text, -1)...)
	}
	return skipped
}

func TestGobindSkipsNothing(t *testing.T) {
	t.Parallel()
	files := bind(t, ".")
	assert.Empty(t, skippedNames(files))
	assert.Contains(t, files["java/mobile/Mobile.java"], "public static native String call(String request);")
	assert.Contains(t, files["src/gobind/Mobile.objc.h"], "NSString* _Nonnull MobileCall(NSString* _Nullable request);")
}

func TestASkippedNameWouldBeNoticed(t *testing.T) {
	t.Parallel()
	assert.NotEmpty(t, skippedNames(bind(t, "./testdata/unbindable")))
}
