-- today: 2003-02-03
-- offers: false
CREATE TABLE crash_occupants AS FROM rdataset('DAAG/nassCDS') WHERE split_part(caseid,':',2)::INT%10=3;
--? records per accident year
SELECT count(*) FROM crash_occupants GROUP BY yearacc
--? how many died
SELECT count(*) FROM crash_occupants WHERE dead='dead'
--? average age of drivers
SELECT avg(ageOFocc) FROM crash_occupants WHERE occRole='driver'
--? number of people in frontal crashes in 2001
SELECT count(*) FROM crash_occupants WHERE frontal=1 AND yearacc=2001
--? avg injury severity by impact speed
SELECT avg(injSeverity) FROM crash_occupants GROUP BY dvcat
--? how many female passengers
SELECT count(*) FROM crash_occupants WHERE sex='f' AND occRole='pass'
--? oldest vehicle model year in the data
SELECT min(yearVeh) FROM crash_occupants
--? deaths among over 65s
SELECT count(*) FROM crash_occupants WHERE dead='dead' AND ageOFocc>65
--? how many weren't buckled up
SELECT count(*) FROM crash_occupants WHERE seatbelt='none'
--? how many times did the airbag go off
SELECT sum(deploy) FROM crash_occupants
--? how many teenagers were behind the wheel
SELECT count(*) FROM crash_occupants WHERE occRole='driver' AND ageOFocc<20
--? how old were the cars when they crashed, on average
SELECT avg(yearacc-yearVeh) FROM crash_occupants
--? how many people survived a 55+ impact
SELECT count(*) FROM crash_occupants WHERE dvcat='55+' AND dead='alive'
--? how old was the youngest person killed
SELECT min(ageOFocc) FROM crash_occupants WHERE dead='dead'
--? overall fatality rate
/*among*/ SELECT avg((dead='dead')::INT) FROM crash_occupants
--? death rate for each speed band
SELECT avg((dead='dead')::INT) FROM crash_occupants GROUP BY dvcat
--? what percent of those killed had no seatbelt on
/*among*/ SELECT avg((seatbelt='none')::INT) FROM crash_occupants WHERE dead='dead'
--? where there was an airbag, what share deployed
/*among*/ SELECT avg(deploy) FROM crash_occupants WHERE airbag='airbag'
--? are you less likely to die if you wear a belt
/*among*/ SELECT avg((dead='dead')::INT) FROM crash_occupants GROUP BY seatbelt
--? do women wear seatbelts more than men
/*among*/ SELECT avg((seatbelt='belted')::INT) FROM crash_occupants GROUP BY sex
--? fatalities 1997 compared to 2002
/*among*/ SELECT count(*) FROM crash_occupants WHERE dead='dead' AND yearacc IN (1997,2002) GROUP BY yearacc
--? which year had the highest death rate
/*first*/ SELECT yearacc FROM crash_occupants GROUP BY 1 ORDER BY avg((dead='dead')::INT) DESC
--? most common impact speed
/*first*/ SELECT dvcat FROM crash_occupants GROUP BY 1 ORDER BY count(*) DESC
--? the 3 model years that show up most
SELECT yearVeh FROM crash_occupants GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? has the share with airbags gone up year by year
SELECT avg((airbag='airbag')::INT) FROM crash_occupants GROUP BY yearacc
--? how many drivers died >> passengers?
SELECT count(*) FROM crash_occupants WHERE dead='dead' AND occRole='pass'
--? seatbelt use rate >> for under 25s
/*among*/ SELECT avg((seatbelt='belted')::INT) FROM crash_occupants WHERE ageOFocc<25
--? average injury severity by sex >> and by seatbelt
SELECT avg(injSeverity) FROM crash_occupants GROUP BY seatbelt
SELECT avg(injSeverity) FROM crash_occupants GROUP BY sex,seatbelt
--? how many of the drivers had been drinking
--? which make of car is safest
