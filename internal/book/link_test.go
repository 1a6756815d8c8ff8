package book

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyProgramsThatSearchLinkTheBook(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("builds two programs")
	}
	for program, want := range map[string]bool{"rules": false, "solver": true} {
		path := filepath.Join(t.TempDir(), program)
		build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./testdata/"+program)
		output, err := build.CombinedOutput()
		require.NoError(t, err, "%s", output)
		binary, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, want, strings.Contains(string(binary), embedded[:1000]), program)
	}
}
