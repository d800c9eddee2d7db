#include "core/capture/import/formats.h"

namespace workset {

const Importer requestLinesImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
