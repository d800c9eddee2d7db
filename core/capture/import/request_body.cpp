#include "core/capture/import/formats.h"

namespace workset {

const Importer requestBodyImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
