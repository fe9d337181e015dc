-- today: 2025-01-15
-- offers: false
CREATE TABLE _a AS SELECT i, num(i,'o',0,59) o, DATE '2021-06-01'+num(i,'d',0,1150)::INT d, num(i,'r',500,15000)*10 r, num(i,'s',35,98) sc, CASE WHEN d>DATE '2024-05-01' AND rnd(i,'u')<0.5 THEN 'Under Review' WHEN rnd(i,'w')<0.05 THEN 'Withdrawn' WHEN sc+rnd(i,'x')*30>80 THEN 'Awarded' ELSE 'Declined' END s, CASE WHEN s='Awarded' THEN round(r*pick(i,'f',[1,1,0.8,0.5])) END a, d+num(i,'e',25,130)::INT e FROM range(1,701) t(i);
CREATE TABLE "Grant Tracker" AS SELECT 'GR-'||(1000+i) "Ref", ['Bayview','Cedar Hill','Northside','Lakeshore','Prairie','Stonebridge','Elm Street','Red River','Harbor','Westfield'][1+o%10]||' '||['Alliance','Trust','Collective','Institute','Network','Society'][1+o//10] "Applicant Organization", pick(i,'p',['Education','Health','Environment','Arts & Culture','Housing']) "Program Area", pick(o,'c',['Franklin','Marion','Clark','Warren','Greene']) "County", pick(i,'po',['Dana Price','Omar Siddiqui','Beth Larsen','Carlos Vega']) "Program Officer", d "Submitted", CASE WHEN s IN ('Awarded','Declined') THEN e END "Decision Date", s "Outcome", sc "Panel Score", r "Requested ($)", a "Awarded ($)", CASE WHEN year(e)<=2022 THEN round(a*0.4) WHEN a>0 THEN 0 END "Paid 2022", CASE WHEN year(e)<=2023 THEN round(a*0.3) WHEN a>0 THEN 0 END "Paid 2023", round(a*pick(i,'z',[0.25,0.2,0.1])) "Paid 2024", CASE WHEN a>0 THEN num(i,'b',20,2500) END "Beneficiaries", CASE WHEN a>0 THEN CASE WHEN rnd(i,'q')<0.75 THEN 'Yes' ELSE 'No' END END "Report Received" FROM _a;
--? total awarded by program area
SELECT sum("Awarded ($)") FROM "Grant Tracker" GROUP BY "Program Area"
--? how many applications came in during 2023
SELECT count(*) FROM "Grant Tracker" WHERE year(Submitted)=2023
--? average request size
SELECT avg("Requested ($)") FROM "Grant Tracker"
--? what was the outcome of GR-1288
SELECT Outcome FROM "Grant Tracker" WHERE Ref='GR-1288'
--? how much did we pay out last year
SELECT sum("Paid 2024") FROM "Grant Tracker"
--? number of grants awarded in each county
SELECT count(*) FROM "Grant Tracker" WHERE Outcome='Awarded' GROUP BY County
--? which applications are under review with Omar
SELECT Ref FROM "Grant Tracker" WHERE Outcome='Under Review' AND "Program Officer"='Omar Siddiqui'
SELECT "Applicant Organization" FROM "Grant Tracker" WHERE Outcome='Under Review' AND "Program Officer"='Omar Siddiqui'
--? lowest panel score that still got an award
SELECT min("Panel Score") FROM "Grant Tracker" WHERE Outcome='Awarded'
--? how many people have our health grants reached
SELECT sum(Beneficiaries) FROM "Grant Tracker" WHERE "Program Area"='Health'
--? how much have we committed but not yet paid
SELECT sum("Awarded ($)"-"Paid 2022"-"Paid 2023"-"Paid 2024") FROM "Grant Tracker"
--? how long do applicants wait to hear back
SELECT avg("Decision Date"-Submitted) FROM "Grant Tracker"
--? how many grants still owe us a report
SELECT count(*) FROM "Grant Tracker" WHERE "Report Received"='No'
--? how much did the ones we said no to ask for altogether
SELECT sum("Requested ($)") FROM "Grant Tracker" WHERE Outcome='Declined'
--? how many got everything they asked for
SELECT count(*) FROM "Grant Tracker" WHERE "Awarded ($)">="Requested ($)"
--? success rate by program area
SELECT avg((Outcome='Awarded')::INT) FROM "Grant Tracker" GROUP BY "Program Area"
SELECT avg((Outcome='Awarded')::INT) FROM "Grant Tracker" WHERE Outcome IN ('Awarded','Declined') GROUP BY "Program Area"
--? dollars awarded per beneficiary in education
SELECT sum("Awarded ($)")/sum(Beneficiaries) FROM "Grant Tracker" WHERE "Program Area"='Education'
--? what slice of our funding goes to the arts
/*among*/ SELECT sum("Awarded ($)") FILTER ("Program Area"='Arts & Culture')/sum("Awarded ($)") FROM "Grant Tracker"
--? % of applications withdrawn
/*among*/ SELECT avg((Outcome='Withdrawn')::INT) FROM "Grant Tracker"
--? payments in 2024 compared to 2023
/*among*/ SELECT sum("Paid 2024"), sum("Paid 2023") FROM "Grant Tracker"
--? avg score, funded vs declined
/*among*/ SELECT avg("Panel Score") FROM "Grant Tracker" WHERE Outcome IN ('Awarded','Declined') GROUP BY Outcome
--? is Dana quicker to a decision than Beth?
/*among*/ SELECT avg("Decision Date"-Submitted) FROM "Grant Tracker" WHERE "Program Officer" IN ('Dana Price','Beth Larsen') GROUP BY "Program Officer"
--? top five grantees by money awarded
SELECT "Applicant Organization" FROM "Grant Tracker" GROUP BY 1 ORDER BY sum("Awarded ($)") DESC LIMIT 5
--? which county gets the least funding
/*first*/ SELECT County FROM "Grant Tracker" GROUP BY 1 ORDER BY sum("Awarded ($)")
--? which officer has handled the most applications
/*first*/ SELECT "Program Officer" FROM "Grant Tracker" GROUP BY 1 ORDER BY count(*) DESC
--? applications per quarter in 2022 and 2023
SELECT count(*) FROM "Grant Tracker" WHERE year(Submitted) IN (2022,2023) GROUP BY date_trunc('quarter',Submitted)
--? paid in 2023 by program area >> and 2022
SELECT sum("Paid 2022") FROM "Grant Tracker" GROUP BY "Program Area"
--? how many housing applications have we had >> how many were funded
SELECT count(*) FROM "Grant Tracker" WHERE "Program Area"='Housing' AND Outcome='Awarded'
--? average award >> what's the median
SELECT median("Awarded ($)") FROM "Grant Tracker"
--? how much match funding did grantees bring in
--? how much is left in the endowment
