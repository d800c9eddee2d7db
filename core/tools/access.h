#pragma once

#include "core/base/fields.h"

#include <functional>
#include <stop_token>

namespace workset {

/// An OpenAI-compatible embeddings endpoint.
struct EmbeddingEndpoint {
    QString baseUrl;
    QString model;
    /// An environment variable whose key may go to that URL.
    QString keyVariable;

    bool operator==(const EmbeddingEndpoint&) const = default;
};

/// A program that serves tools over stdio.
struct McpServer {
    QString name;
    QString command;
    QStringList arguments;
    /// The names of the environment variables that it may inherit. Their values are never written down.
    QStringList variables;
    /// NAME=VALUE, from a configuration file. These are not saved either.
    QStringList settings;
    /// Where it starts; empty for the home folder.
    QString folder;

    bool operator==(const McpServer&) const = default;
};

/// What the user has allowed beyond reading the workspace. No strategy, workspace or trace can add to it.
struct Grants {
    std::optional<EmbeddingEndpoint> embeddings;
    std::vector<McpServer> servers;
    /// Instructions, rules and skills above the workspace and in the home folder.
    bool outsideFiles = false;
    /// Servers that a workspace names, each as a hash of the workspace and the exact command.
    QStringList approvedServers;

    bool operator==(const Grants&) const = default;
};

/// From access.json in the user's settings. Without that file, nothing is granted.
Result<Grants> savedGrants();
Result<> saveGrants(const Grants& grants);

/// Something that happens only if the user agrees.
struct ConsentRequest {
    enum Kind : quint8 { Command, Embedding, Server } kind = Command;
    QString question;
    /// The command, the URL or the program, as plain text.
    QString detail;
};

/// How a run reaches the user. Its functions are called on the loop's thread.
struct Access {
    Grants grants;
    /// Waits for the answer. Where nobody can be asked, that is no.
    std::function<bool(const ConsentRequest&, const std::stop_token&)> ask = [](const auto&, const auto&) {
        return false;
    };
    /// Long work, such as indexing.
    std::function<void(const QString& what, qint64 done, qint64 total)> progress = [](const auto&, auto, auto) {};
    /// The files that the user has open, the latest first.
    QStringList openTabs;
};

} // namespace workset
