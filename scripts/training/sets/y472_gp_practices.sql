-- today: 2025-02-25
-- weight: 3
CREATE TABLE health_boards AS SELECT 'HB'||i AS "Board code", ['Clyde Valley','Tayburn','Borderlands','Northern Isles','Forthside','Grampton'][i+1] AS "Health board", num(i,'860s0',180,900) AS "Annual budget (£m)" FROM range(6) t(i);
CREATE TABLE practice_indicators AS SELECT 'G'||(81000+i) AS "Practice code", (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||' Surgery' AS "Practice", 'HB'||num(i,'860s1',0,5) AS "Board code", pick(i,'860s4',['Urban','Small town','Remote']) AS "Area type", num(i,'860s2',1800,21000) AS "Registered patients", ("Registered patients"*(0.12+rnd(i,'860s5')*(0.3-0.12)))::INT AS "Patients aged 65+", round("Registered patients"/(1400+rnd(i,'860s6')*(2700-1400)),1) AS "GPs (WTE)", ("Registered patients"*(2.5+rnd(i,'860s7')*(4-2.5)))::INT AS "Appts - face to face", ("Registered patients"*(0.8+rnd(i,'860s8')*(2-0.8)))::INT AS "Appts - telephone", ("Registered patients"*(0.02+rnd(i,'860s9')*(0.3-0.02)))::INT AS "Appts - video", "Appts - face to face"+"Appts - telephone"+"Appts - video" AS "Appts - total", ("Appts - total"*(0.02+rnd(i,'860s10')*(0.08-0.02)))::INT AS "Did not attend", round((1+rnd(i,'860s11')*(16-1)),1) AS "Median wait (days)", round((52+rnd(i,'860s12')*(97-52)),1) AS "% rating experience good", "Registered patients"*num(i,'860s3',130,220) AS "Prescribing cost (£)" FROM range(270) t(i);
--? How many registered patients are there?
SELECT sum("Registered patients") FROM practice_indicators
--? How many registered patients are there? >> by health board
SELECT sum("Registered patients") FROM practice_indicators JOIN health_boards USING("Board code") GROUP BY "Health board"
--? Telephone appointments at remote practices
SELECT sum("Appts - telephone") FROM practice_indicators WHERE "Area type"='Remote'
--? Telephone appointments at remote practices >> and video?
SELECT sum("Appts - video") FROM practice_indicators WHERE "Area type"='Remote'
--? How many practices in Tayburn?
SELECT count(*) FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Tayburn'
--? median wait at Milldale Surgery
SELECT "Median wait (days)" FROM practice_indicators WHERE "Practice"='Milldale Surgery'
--? Total prescribing cost
SELECT sum("Prescribing cost (£)") FROM practice_indicators
--? GPs by area type
SELECT sum("GPs (WTE)") FROM practice_indicators GROUP BY "Area type"
--? How many practices have a wait over 10 days?
SELECT count(*) FROM practice_indicators WHERE "Median wait (days)">10
--? Forthside's annual budget
SELECT "Annual budget (£m)" FROM health_boards WHERE "Health board"='Forthside'
--? Patients aged 65+ in Borderlands
SELECT sum("Patients aged 65+") FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Borderlands'
--? average patients per practice
SELECT avg("Registered patients") FROM practice_indicators
--? Total appointments in urban practices
SELECT sum("Appts - total") FROM practice_indicators WHERE "Area type"='Urban'
--? How many no-shows were there?
SELECT sum("Did not attend") FROM practice_indicators
--? Which surgery spends the most on drugs?
/*first*/ SELECT "Practice" FROM practice_indicators ORDER BY "Prescribing cost (£)" DESC NULLS LAST
--? What share of appointments are face to face?
/*among*/ SELECT sum("Appts - face to face")/sum("Appts - total") FROM practice_indicators
--? Patients per GP by health board
SELECT sum("Registered patients")/sum("GPs (WTE)") FROM practice_indicators JOIN health_boards USING("Board code") GROUP BY "Health board"
--? did not attend rate
/*among*/ SELECT sum("Did not attend")/sum("Appts - total") FROM practice_indicators
--? Prescribing cost per patient
/*among*/ SELECT sum("Prescribing cost (£)")/sum("Registered patients") FROM practice_indicators
--? Are waits longer in urban or remote practices?
/*among*/ SELECT (SELECT avg("Median wait (days)") FROM practice_indicators WHERE "Area type"='Urban'), (SELECT avg("Median wait (days)") FROM practice_indicators WHERE "Area type"='Remote')
/*among*/ SELECT (SELECT avg("Median wait (days)") FROM practice_indicators WHERE "Area type"='Urban')-(SELECT avg("Median wait (days)") FROM practice_indicators WHERE "Area type"='Remote')
--? telephone vs face to face appointments
/*among*/ SELECT sum("Appts - telephone"), sum("Appts - face to face") FROM practice_indicators
--? Does Grampton have more GPs than Tayburn?
/*among*/ SELECT (SELECT sum("GPs (WTE)") FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Grampton'), (SELECT sum("GPs (WTE)") FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Tayburn')
/*among*/ SELECT (SELECT sum("GPs (WTE)") FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Grampton')-(SELECT sum("GPs (WTE)") FROM practice_indicators JOIN health_boards USING("Board code") WHERE "Health board"='Tayburn')
--? Compare experience ratings for small town and urban practices
/*among*/ SELECT (SELECT avg("% rating experience good") FROM practice_indicators WHERE "Area type"='Small town'), (SELECT avg("% rating experience good") FROM practice_indicators WHERE "Area type"='Urban')
/*among*/ SELECT (SELECT avg("% rating experience good") FROM practice_indicators WHERE "Area type"='Small town')-(SELECT avg("% rating experience good") FROM practice_indicators WHERE "Area type"='Urban')
--? Top 5 practices by patients
SELECT "Practice" FROM practice_indicators ORDER BY "Registered patients" DESC NULLS LAST LIMIT 5
--? Top 5 practices by patients >> remote ones only
SELECT "Practice" FROM practice_indicators WHERE "Area type"='Remote' ORDER BY "Registered patients" DESC NULLS LAST LIMIT 5
--? Which board has the longest average wait?
/*first*/ SELECT "Health board" FROM practice_indicators JOIN health_boards USING("Board code") GROUP BY 1 ORDER BY avg("Median wait (days)") DESC NULLS LAST
--? Which practice has the fewest appointments?
/*first*/ SELECT "Practice" FROM practice_indicators ORDER BY "Appts - total" NULLS LAST
--? Board with the biggest budget
/*first*/ SELECT "Health board" FROM health_boards ORDER BY "Annual budget (£m)" DESC NULLS LAST
--? How many patients have diabetes?
--? appointments by month
