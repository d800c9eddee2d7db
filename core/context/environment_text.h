#pragma once

#include "core/context/instruction_rules.h"
#include "core/trace/block.h"

namespace workset {

/// What an environment block can tell.
struct Surroundings {
    QStringList openTabs;
    Millis now = 0;
    QString directory;
    /// "branch main at 1a2b3c4", or "not a repository".
    QString git;
    /// The size of the agent's last request.
    Tokens used = 0;
    Tokens window = 0;
};

/// What its line starts with, such as "Time: ".
QString labelOf(EnvironmentLine line);

/// Nothing if none of the rule's lines has anything to say. `why` is EnvironmentAhead or EnvironmentAppended.
std::optional<Block> environmentBlock(const EnvironmentRule& rule, const Surroundings& surroundings, Rule why);

} // namespace workset
