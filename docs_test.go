package connect4_test

import (
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// snippetStart declares what a snippet that is not a whole program may take as given.
const snippetStart = `package snippet
import ("context"; "encoding/json"; "errors"; "fmt"; "time"; "github.com/connect4/connect4")
var (ctx context.Context; game *connect4.Game; ai *connect4.AI; solver *connect4.Solver)
func _() (_ error) {
`

func manualPages(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	pages := map[string]string{}
	for _, path := range append(paths, "README.md", "doc.go") {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		pages[path] = string(text)
	}
	return pages
}

func TestSnippetsCompile(t *testing.T) {
	if testing.Short() {
		t.Skip("type-checks the standard library")
	}
	snippets := regexp.MustCompile("(?ms)^```go\n(.*?)^```|((?:^//\t[^\n]*\n)+)")
	files, checked := token.NewFileSet(), 0
	sources := importer.ForCompiler(files, "source", nil)
	for path, text := range manualPages(t) {
		for _, match := range snippets.FindAllStringSubmatch(text, -1) {
			code := match[1] + strings.ReplaceAll(match[2], "//\t", "")
			whole := strings.HasPrefix(code, "package ")
			if !whole {
				code = snippetStart + code + "return }"
			}
			file, err := parser.ParseFile(files, "snippet.go", code, 0)
			require.NoError(t, err, "%s:\n%s", path, code)
			config := types.Config{Importer: sources, Error: func(err error) {
				var problem types.Error
				if unused := errors.As(err, &problem) && strings.Contains(problem.Msg, "and not used"); whole || !unused {
					t.Errorf("%s: %v\n%s", path, err, code)
				}
			}}
			_, _ = config.Check("snippet", files, []*ast.File{file}, nil)
			checked++
		}
	}
	assert.Greater(t, checked, 5)
}

func TestLinksLeadToFiles(t *testing.T) {
	for path, text := range manualPages(t) {
		text = regexp.MustCompile("(?ms)^```.*?^```").ReplaceAllString(text, "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[#)]`).FindAllStringSubmatch(text, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), link[1]))
			assert.NoError(t, err, path)
		}
	}
}
