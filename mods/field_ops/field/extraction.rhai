// Only explains a wait. The site ends the mission, once the round is over.

import "campaign/missions" as missions;
import "stealth/alarm" as alarm;

fn stepped_on(me, actor) {
    if !actor.is_hero { return; }
    if !missions::is_job_done() { say("Pilot: Not yet. Finish the primary objectives.", "accent"); }
    else if alarm::is_on() { say("Pilot: No pickup under an alarm. Lose them first.", "accent"); }
}
