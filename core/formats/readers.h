#pragma once

#include "core/formats/reading.h"

/// One reader for each format. `text` is as cleanText() leaves it. Each fills `reading`, whose source is
/// already named, or throws an Error that names the line.
namespace sukima {

/// A sentence a line, paragraphs, hard-wrapped lines or a whole book on one line; raw or split by spaces.
void readPlainText(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress);
/// Aozora Bunko's plain text, without its ruby, notes, header and colophon.
void readAozora(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress);
/// Takes the syntactic words of multiword tokens, and passes over empty nodes.
void readConllu(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress);
void readPennBrackets(std::string_view text, const ImportOptions& options, Reading& reading,
                      Progress& progress);
/// MeCab's default and ChaSen layouts, and CaboCha's lattice layout, which adds dependencies to the first.
void readMecabOutput(std::string_view text, const ImportOptions& options, Reading& reading,
                     Progress& progress);
void readKnp(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress);
/// The main tiers of a CHAT transcript, without codes and retraced words; tagged from %mor where that lines
/// up.
void readChat(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress);

} // namespace sukima
