#pragma once

#include "core/trace/content.h"

#include <string_view>

// A vocabulary's pattern cuts text into pieces, and no token spans two of them. Both functions take valid UTF-8 that
// is not empty, and give the size of its first piece.
namespace workset {

size_t patternPieceSize(std::string_view text, Vocabulary vocabulary);

/// The pattern, written out for ASCII. Zero where the answer depends on any other character.
size_t asciiPieceSize(std::string_view text, Vocabulary vocabulary);

} // namespace workset
