#pragma once

#include "core/trace/content.h"

#include <span>
#include <stop_token>
#include <vector>

// Exact tokens, as tiktoken's encode_ordinary gives them. Invalid UTF-8 reads as U+FFFD. Safe on any thread.
namespace workset {

Tokens countTokens(QByteArrayView utf8, Vocabulary vocabulary);

/// Counts `bytes()` once; the content and its copies remember the count.
Tokens countTokens(const Content& content, Vocabulary vocabulary);

/// The byte offset in `utf8` after each token. It may lie inside a character.
std::vector<qsizetype> tokenEnds(QByteArrayView utf8, Vocabulary vocabulary);

/// Counts, on all cores, the text that has no count yet. A stop leaves the contents not yet begun uncounted.
void countAll(std::span<const Content> contents, Vocabulary vocabulary, std::stop_token stop = {});

} // namespace workset
