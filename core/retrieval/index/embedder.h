#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

#include <functional>
#include <stop_token>
#include <vector>

namespace workset {

using Embedding = std::vector<float>;

/// A model that turns texts into vectors.
struct Embedder {
    QString url;
    QString model;
    /// What it is given leaves the machine.
    bool isRemote = true;
    /// One vector for each text, all of one length. Callable from any thread but the GUI's.
    std::function<Result<std::vector<Embedding>>(const QByteArrayList& texts, const std::stop_token& stop)> embed;

    /// Vectors can be compared only within one.
    QString space() const { return url + " · " + model; }
};

} // namespace workset
