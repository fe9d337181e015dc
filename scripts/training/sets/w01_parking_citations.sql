-- today: 2025-08-04
CREATE TABLE _c AS SELECT i, DATE '2024-01-01'+num(i,'d',0,577)::INT d, pick(i,'v',[1,2,3,4,5,6,7]) v, pick(i,'s',[1,2,3,4,5,6,7,8]) s, pick(i,'st',['PAID','PAID','PAID','OPEN','IN COLLECTIONS','DISMISSED']) st FROM range(1,2801) t(i);
CREATE TABLE citations AS SELECT 'PK'||(7700000+i) "Citation No", d "Issue Date", lpad(num(i,'h',7,20)::VARCHAR,2,'0')||':'||lpad(num(i,'mi',0,59)::VARCHAR,2,'0') "Issue Time", 'V'||(10+v*3) "Viol Code", ['EXPIRED METER','STREET CLEANING','NO PERMIT','LOADING ZONE','FIRE HYDRANT','BUS LANE','DISABLED BAY'][v] "Viol Description", ['Market St','Harbor Ave','Elm St','College Rd','Union Sq','Pine St','Depot Ln','Lake Dr'][s] "Street", ['Downtown','Waterfront','Northside','University','Downtown','Northside','Old Town','Waterfront'][s] "Beat", pick(i,'o',['Alvarez','Brandt','Chu','Dawson','Eze','Fontaine']) "Issuing Officer", pick(i,'p',['OR','OR','OR','OR','WA','CA','ID']) "Plate State", pick(i,'m',['TOYOTA','FORD','HONDA','SUBARU','TESLA','BMW']) "Make", [35,50,60,75,115,95,250][v] "Fine Amt", CASE WHEN st='IN COLLECTIONS' OR (st<>'DISMISSED' AND rnd(i,'l')<.2) THEN 25 ELSE 0 END "Late Penalty", CASE WHEN st='PAID' THEN "Fine Amt"+"Late Penalty" ELSE 0 END "Amt Paid", CASE WHEN st IN ('OPEN','IN COLLECTIONS') THEN "Fine Amt"+"Late Penalty" ELSE 0 END "Balance Due", CASE WHEN st='PAID' THEN least(d+num(i,'pd',0,45)::INT,DATE '2025-07-31') END "Paid Date", st "Status", CASE WHEN st='DISMISSED' OR rnd(i,'c')<.08 THEN 'Y' ELSE 'N' END "Contested", CASE WHEN v>=4 AND rnd(i,'t')<.2 THEN 'Y' ELSE 'N' END "Towed" FROM _c ORDER BY d;
--? How many citations did we issue last month?
SELECT count(*) FROM citations WHERE "Issue Date">='2025-07-01'
--? total fines by beat
SELECT sum("Fine Amt") FROM citations GROUP BY Beat
SELECT sum("Fine Amt") FROM citations WHERE Status<>'DISMISSED' GROUP BY Beat
--? expired meter tickets on Market St this year
SELECT count(*) FROM citations WHERE "Viol Code"='V13' AND Street='Market St' AND year("Issue Date")=2025
--? What's the average fine?
SELECT avg("Fine Amt") FROM citations
--? How many cars were towed in 2024?
SELECT count(*) FROM citations WHERE Towed='Y' AND year("Issue Date")=2024
--? citations by status
SELECT count(*) FROM citations GROUP BY Status
--? Late penalties charged in the Waterfront
SELECT sum("Late Penalty") FROM citations WHERE Beat='Waterfront'
--? how much do drivers still owe us?
SELECT sum("Balance Due") FROM citations
--? How many tickets got thrown out?
SELECT count(*) FROM citations WHERE Status='DISMISSED'
--? how long do people take to cough up?
SELECT avg("Paid Date"-"Issue Date") FROM citations
--? Which warden writes the most tickets?
/*first*/ SELECT "Issuing Officer" FROM citations GROUP BY 1 ORDER BY count(*) DESC
--? What do people get ticketed for most?
/*first*/ SELECT "Viol Description" FROM citations GROUP BY 1 ORDER BY count(*) DESC
--? What percent of citations are contested?
/*among*/ SELECT avg((Contested='Y')::INT) FROM citations
--? dismissal rate by officer
SELECT avg((Status='DISMISSED')::INT) FROM citations GROUP BY "Issuing Officer"
--? Downtown's share of total fines
/*among*/ SELECT sum("Fine Amt") FILTER(Beat='Downtown')/sum("Fine Amt") FROM citations
--? monthly citations this year
SELECT count(*) FROM citations WHERE year("Issue Date")=2025 GROUP BY month("Issue Date")
--? Did we issue more in July than in June?
/*among*/ SELECT count(*) FROM citations WHERE "Issue Date">='2025-06-01' GROUP BY month("Issue Date")
/*among*/ SELECT count(*) FILTER(month("Issue Date")=7)-count(*) FILTER(month("Issue Date")=6) FROM citations WHERE year("Issue Date")=2025
--? bus lane vs loading zone fines total
/*among*/ SELECT sum("Fine Amt") FROM citations WHERE "Viol Description" IN ('BUS LANE','LOADING ZONE') GROUP BY "Viol Description"
--? Top 3 streets by balance due
SELECT Street FROM citations GROUP BY 1 ORDER BY sum("Balance Due") DESC LIMIT 3
--? which make gets towed most
/*first*/ SELECT Make FROM citations WHERE Towed='Y' GROUP BY 1 ORDER BY count(*) DESC
--? How many citations did we issue last month? >> split by violation
SELECT count(*) FROM citations WHERE "Issue Date">='2025-07-01' GROUP BY "Viol Code"
--? expired meter tickets on Market St this year >> and Harbor Ave?
SELECT count(*) FROM citations WHERE "Viol Code"='V13' AND Street='Harbor Ave' AND year("Issue Date")=2025
--? citations by status >> only Washington plates
SELECT count(*) FROM citations WHERE "Plate State"='WA' GROUP BY Status
--? How much did the meters take in last month?
--? citations by driver age group
