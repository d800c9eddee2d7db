#include "core/capture/import/formats.h"

namespace workset {

const Importer codexImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
