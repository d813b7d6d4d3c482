// smpq rewrites an archive's tables after every file that it adds, which would take hours for
// 200,000 files. Preloaded while the archives are generated, this defers that to the close.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>

typedef bool ArchiveCall(void *archive);

static bool closing;

bool SFileFlushArchive(void *archive) {
  return !closing || ((ArchiveCall *)dlsym(RTLD_NEXT, "SFileFlushArchive"))(archive);
}

bool SFileCloseArchive(void *archive) {
  closing = true;
  return ((ArchiveCall *)dlsym(RTLD_NEXT, "SFileCloseArchive"))(archive);
}
