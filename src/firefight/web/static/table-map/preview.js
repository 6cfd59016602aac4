// The server's answer to a question that changes as the user points. One is asked at a time, and only the latest.
import { ask, oneAtATime } from "../dom.js";
import { fight } from "../fight.js";

export class Preview {
  #last = null;
  #address;
  #question;
  #catchUp;

  /** `question` gives the parameters, as text, or nothing while there is nothing to ask. */
  constructor(address, question, answered) {
    this.#address = address;
    this.#question = question;
    this.#catchUp = oneAtATime(async () => {
      const [asked, { version }] = [question(), fight];
      if (asked && !this.answer()) {
        const answer = await this.ask(asked).catch(() => null); // a command would say what is wrong
        this.#last = question() ? { asked, version, answer } : null;
      }
      answered();
    });
  }

  ask(parameters) {
    return ask(`${this.#address}?${new URLSearchParams(parameters)}`);
  }

  async refresh() {
    await this.#catchUp();
    return this.answer();
  }

  /** Null if the fight or the question has changed since. A `lagging` parameter may have, as a drag's goal does. */
  answer(lagging) {
    const [last, asked] = [this.#last, this.#question()];
    if (!asked || last?.version !== fight.version) return null;
    return Object.keys(asked).every((name) => name === lagging || asked[name] === last.asked[name]) ? last.answer : null;
  }

  forget() {
    this.#last = null;
  }
}
