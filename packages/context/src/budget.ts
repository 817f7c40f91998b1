import type { Section } from "./section.js";

/** Hands out a fixed amount of room. Grants only grow, so whoever asks first has priority. */
export class Budget {
  #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  /** Gives each section in turn its floor, if that fits in the room and in `limit` for them all. */
  admit(sections: Section[], limit: number = Number.POSITIVE_INFINITY): void {
    let available = this.#available(sections, limit);
    for (const section of sections) {
      if (section.granted === 0 && section.floor <= available) {
        available -= this.#grant(section, section.floor);
      }
    }
  }

  /** Grows admitted sections up to `limit` for them all: short ones become whole, long ones split the rest. */
  share(sections: Section[], limit: number = Number.POSITIVE_INFINITY): void {
    let available = this.#available(sections, limit);
    const queue = admitted(sections).sort((a, b) => lacking(a) - lacking(b));
    for (const [index, section] of queue.entries()) {
      const fairShare = Math.floor(available / (queue.length - index));
      available -= this.#grant(section, Math.min(lacking(section), fairShare));
    }
  }

  /** Like `share`, but tags do not count towards `limit`. */
  shareText(sections: Section[], limit: number): void {
    this.share(sections, limit + sum(admitted(sections).map((section) => section.frame)));
  }

  /** Takes the first section, clipped if need be, then the next ones for as long as they fit whole. */
  takeNewest(sections: Section[], limit: number): void {
    this.admit(sections.slice(0, 1), limit);
    this.share(sections.slice(0, 1), limit);
    if (sections[0]?.granted !== sections[0]?.whole) return;
    let available = this.#available(sections, limit);
    for (const section of sections.slice(1)) {
      if (section.whole > available) return;
      available -= this.#grant(section, section.whole);
    }
  }

  #available(sections: Section[], limit: number): number {
    return Math.max(0, Math.min(this.#room, limit - sum(sections.map((section) => section.granted))));
  }

  #grant(section: Section, amount: number): number {
    section.granted += amount;
    this.#room -= amount;
    return amount;
  }
}

function admitted(sections: Section[]): Section[] {
  return sections.filter((section) => section.granted > 0);
}

function lacking(section: Section): number {
  return section.wanted - section.granted;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
