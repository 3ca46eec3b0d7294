// The pictures on the cards of the built-in games, by the names that their editions use.
// A card that is not named here still gets a look: see looks.js.

export const PAWN =
  "M12 2.5a3.7 3.7 0 0 0-2.1 6.7C9.7 13 8.5 16 5.8 19v2.5h12.4V19c-2.7-3-3.9-6-4.1-9.8A3.7 3.7 0 0 0 12 2.5z";

export const DOOR = "M3 21h18M6 21V10a6 6 0 0 1 12 0v11M14.5 13.5v1.5";

/** @param {[string, string][]} rows what is drawn, and the names that get it, with `/` between */
const byName = (rows) =>
  new Map(rows.flatMap(([look, names]) => names.split(" / ").map((name) => [name, look])));

export const SUSPECT_COLOURS = byName([
  ["#cf2a35", "Scarlet / Scarlett / Gloria / Amapola"],
  ["#e3ad1b", "Mustard / Gatow / Rubio / Moutarde"],
  ["#fdfbf5", "White / Weiß / Blanco / Leblanc"],
  ["#2c8c4f", "Green / Grün / Prado / Olive"],
  ["#2a74c9", "Peacock / Porz / Celeste / Pervenche"],
  ["#8345ad", "Plum / Bloom / Mora / Violet"],
  ["#e48ad2", "Orchid"],
  ["#f7a877", "Peach"],
  ["#7d4f2d", "Brunette"],
  ["#ec6497", "Rose"],
  ["#8f9499", "Gray"],
]);

export const PICTURES = byName([
  [
    "M12 2c1.6 1.9 1.3 3.5 0 3.5S10.4 3.9 12 2zM10.3 8h3.4v6h-3.4zM7.5 14h9M12 14v5M7 21.5c1-3.3 9-3.3 10 0z",
    "Candlestick / Leuchter / Candelabro / Chandelier",
  ],
  ["M21 3l-1 5-9 8-3-3 8-9zM6 11l7 7M9.5 14.5L4 20M3 19l2 2", "Knife / Dagger / Dolch / Puñal / Poignard"],
  [
    "M4 18l9.5-9.5c1-1 2-1.5 3.5-1.5h3V3.5h-3.5c-2 0-3.5.7-5 2.2L2 15.5zM20 2.5V8M5 12.5l2.5 2.5",
    "Lead Pipe / Heizungsrohr / Tubería / Barre de fer",
  ],
  [
    "M22 7H7L5 5.5M22 7v3h-7v2.5H9.5L8 19H2.5L6 9.5 7 7M10 12.5c0 3.5 4 3.5 4 0M20 7V5.5M10 9.7h2.5",
    "Revolver / Pistol / Pistole / Pistola",
  ],
  ["M12 1.5V5M10 5h4v6h-4zM10 7h4M10 9h4M11 11c-7 6-4 11 1 11s8-5 1-11", "Rope / Seil / Soga / Corde"],
  [
    "M17 3a5.2 5.2 0 0 0-5.7 7L3.5 17.7a2 2 0 0 0 2.8 2.8L14 12.7A5.2 5.2 0 0 0 21 7l-3.3 3-3.7-3.7z",
    "Wrench / Spanner / Rohrzange / Llave Inglesa / Clef anglaise",
  ],
  ["M9 2.5h6M10 2.5V8a7 7 0 1 0 4 0V2.5M10 12.5l4 4M14 12.5l-4 4", "Poison"],
  ["M5 3h4v2c-3.5 6-1.5 12 3 12s6.5-6 3-12V3h4v2c4 8 .5 16-7 16S1 13 5 5z", "Horseshoe"],
  ["M4 21L17 4M11.5 6.5l4 3.2c1.5 1.3 1.5 3 1.5 4.8 3-1 4.8-3.5 5-6.5-2 .5-3.5 0-5-1.2L13.5 4z", "Axe"],
  ["M3 19l2 2M4 20l7-8c2-3.5 4.5-6.5 6.5-8.5a2.2 2.2 0 0 1 3 3c-2 2-5 4.5-8.5 6.5z", "Bat"],
  ["M8 12h8M5 7h3v10H5zM16 7h3v10h-3zM2.5 10v4M21.5 10v4", "Dumbbell"],
  [
    "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5c0 3 1 5 3.7 5.5M17 5h3.5c0 3-1 5-3.7 5.5M12 14v4M8 21v-3h8v3z",
    "Trophy / Trophy Room",
  ],
  [
    "M5 11h14v6a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3zM2.5 13H5M19 13h2.5M9 8c-1.5-2 1.5-2.5 0-4.5M15 8c-1.5-2 1.5-2.5 0-4.5",
    "Kitchen / Küche / Cocina / Cuisine",
  ],
  [
    "M9 18V6l11-2.5V16M9 10l11-2.5M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
    "Ballroom / Musikzimmer / Salón de Baile",
  ],
  [
    "M7.5 15h9L15 21H9zM12 15V9M12 11C8 11 5.5 9 5.5 5.5 9.5 5.5 12 7.5 12 11zM12 9c0-4 2.5-6 6.5-6 0 4-2.5 6-6.5 6z",
    "Conservatory / Wintergarten / Invernadero / Courtyard / Patio",
  ],
  [
    "M5 3v6a3 3 0 0 0 6 0V3M8 3v18M18 21V3c-3 2-3.5 7-3.5 11H18",
    "Dining Room / Speisezimmer / Comedor / Salle à manger",
  ],
  [
    "M2.5 15.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M6.3 15a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0M14 10l7.5-7.5",
    "Billiard Room / Billardzimmer / Salón del Billar / Salle de jeux / Game Room",
  ],
  ["M3 4h4.5v16H3zM7.5 7H12v13H7.5M13.5 6.5l4-1L21.5 19l-4 1z", "Library / Bibliothek / Biblioteca"],
  [
    "M5 11V8.5A2.5 2.5 0 0 1 7.5 6h9A2.5 2.5 0 0 1 19 8.5V11M2.5 11h4v3h11v-3h4v7h-19zM5 18v2M19 18v2",
    "Lounge / Salon / Sala / Living Room / Drawing Room",
  ],
  ["M8 3h7l3 7H5zM11.5 10v10M7 21h9M15.5 10v4", "Study / Arbeitszimmer / Estudio / Bureau / Studio / Office"],
  [
    "M3 14h18l-3 6H6zM12 14V7M12 7C11 2 5 3 5 10M12 7c1-5 7-4 7 3",
    "Fountain / Spa / Salle de bain / Bathroom",
  ],
  [
    "M3 10l9-7 9 7zM6 10v11M18 10v11M12 10v11M3 21h18M6 16h12",
    "Gazebo / Guest House / Carriage House / Garage",
  ],
  ["M3 12l15-8 2.5 5-16 6zM12 12.5L8 21M12 12.5l4 8.5", "Observatory"],
  ["M3 4h18v16H3zM11 4c0 5-3 9-8 10M13 4c0 5 3 9 8 10", "Theatre"],
  ["M3 6v14M3 16h18v4M3 12h15a3 3 0 0 1 3 3v1M6 12V9.5h5V12", "Chambre / Bedroom"],
]);

/** The symbols of Sherlock 13, by the names of their groups. */
export const SYMBOLS = byName([
  ["M2 7c5-1 6 1.5 7.5 6s3.5 6 6.5 6c3.5 0 5-2.5 5-8h-6v3c-2 1-2.5-1-3.5-3C10 7 7 5 2 7z", "pipe"],
  ["M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM9.5 20.5h5", "bulb"],
  ["M5 12V6.5L8.5 5 12 4.5l3.5.5L19 6.5V14l-3 4v3H8v-3l-3-4zM8.5 5v5M12 4.5V10M15.5 5v5M5 11h7v3H9", "fist"],
  ["M12 2.5l8 3V12c0 5-3.5 8-8 9.5C7.5 20 4 17 4 12V5.5zM12 8l3 4-3 4-3-4z", "badge"],
  [
    "M12 6.5C9.5 4.5 6 4 2.5 4.5v14C6 18 9.5 18.5 12 20.5c2.5-2 6-2.5 9.5-2v-14C18 4 14.5 4.5 12 6.5v14",
    "book",
  ],
  ["M4 3c0 7 4 10.5 8 11 4-.5 8-4 8-11M12 14l3 3.5-3 4-3-4z", "necklace"],
  ["M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0", "eye"],
  ["M8 21v-4a8 8 0 1 1 8 0v4zM8 11h1.5M14.5 11H16M10.7 18v3M13.3 18v3", "skull"],
]);
