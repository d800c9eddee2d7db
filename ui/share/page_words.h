#pragma once

#include "core/base/json.h"

namespace workset {

/// The exported page's own wording and terms, in the language of the interface: the start of its `Page`.
Json pageWording();

} // namespace workset
