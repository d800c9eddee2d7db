#include "core/capture/import/formats.h"

namespace workset {

const Importer geminiCliImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
