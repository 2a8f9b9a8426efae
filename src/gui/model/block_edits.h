// Edits that concern a network's blocks as a whole, in all of its drawings.
#pragma once

#include <set>
#include <string>

#include "model/graph.h"

namespace ansatz::gui {

// The name of the block that the node uses, or null for a node of another type.
const std::string* used_block(const model::Node& node);

// How many nodes use it.
std::size_t block_uses(const model::Graph& network, const std::string& name);

// The block and those that use it, however indirectly. None of them may be put into it.
std::set<std::string> blocks_around(const model::Graph& network, const std::string& name);

// `stem` with the lowest number that makes it unused.
std::string free_block_name(const model::Graph& network, const std::string& stem);

// Why a block may not take this new name, or nothing.
core::Text block_name_fault(const model::Graph& network, const std::string& name);

void rename_block(model::Graph& network, const std::string& old, const std::string& name);

// Removes it with the nodes that use it.
void remove_block(model::Graph& network, const std::string& name);

// Renames those blocks of a piece whose names the network has given to other drawings.
void separate_blocks(model::Graph& piece, const model::Graph& network);

}  // namespace ansatz::gui
