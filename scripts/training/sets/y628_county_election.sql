-- today: 2024-11-26
-- weight: 3
CREATE TABLE precinct_statistics AS SELECT 'PCT '||(101+i) "Precinct Name", pick(i,'m',['CITY OF AURORA','DELTA TOWNSHIP','CITY OF MARION','VILLAGE OF ELKTON','PERRY TOWNSHIP']) "Jurisdiction", i%4+1 "Commissioner District", ['GRACE LUTHERAN CHURCH','VFW POST 212','SENIOR CENTER','FIRE STATION 3','ARMORY','GRANGE HALL','YMCA GYM','ELKS LODGE'][i%8+1] "Polling Place Location", num(i,'r',900,3100) "Active Registered Voters", round("Active Registered Voters"*(.52+.3*rnd(i,'t')))::INT "Total Ballots Cast", round("Total Ballots Cast"*(.15+.2*rnd(i,'a')))::INT "AV Ballots Returned", num(i,'j',0,14) "AV Ballots Rejected", num(i,'p',0,25) "Provisional Ballots Issued", num(i,'w',5,12) "Election Inspectors Assigned" FROM range(64) r(i);
CREATE TABLE candidate_listing AS FROM (VALUES ('C01','MARIA DELGADO','SHERIFF','DEM','N'),('C02','TOM BRADDOCK','SHERIFF','REP','Y'),('C03','ELI FROST','SHERIFF','LIB','N'),('C04','JANET OKORO','COUNTY EXECUTIVE','DEM','Y'),('C05','RICHARD VOSS','COUNTY EXECUTIVE','REP','N'),('C06','SUSAN WHITAKER','PROSECUTING ATTORNEY','DEM','N'),('C07','GREG HALVORSEN','PROSECUTING ATTORNEY','REP','N'),('C08','ANDRE PIERCE','TREASURER','DEM','N'),('C09','LINDA MARSH','TREASURER','REP','Y'),('C10','NOAH GREENE','TREASURER','GRN','N')) t("Candidate ID","Candidate Ballot Name","Office Title","Party Code","Incumbent Flag");
CREATE TABLE _v AS SELECT p.*, c.*, "Precinct Name"||"Candidate ID" k, CASE "Party Code" WHEN 'DEM' THEN .28+.4*rnd("Precinct Name",'l') WHEN 'REP' THEN .68-.4*rnd("Precinct Name",'l') ELSE .04 END*(1+.15*("Incumbent Flag"='Y')::INT)*(.93+.14*rnd(k,'n')) w FROM precinct_statistics p, candidate_listing c;
CREATE TABLE official_canvass_results AS SELECT DATE '2024-11-05' "Election Date", "Precinct Name", "Candidate ID", t-a-e "Election Day Votes", e "Early In-Person Votes", a "Absentee by Mail Votes", t "Total Votes", 'CERTIFIED' "Canvass Status" FROM (SELECT *, round(.96*"Total Ballots Cast"*w/sum(w) OVER (PARTITION BY "Precinct Name","Office Title"))::INT t, round(t*("AV Ballots Returned"-"AV Ballots Rejected")/"Total Ballots Cast")::INT a, round(t*(.15+.15*rnd(k,'e')))::INT e FROM _v);
--? How many registered voters do we have?
SELECT sum("Active Registered Voters") FROM precinct_statistics
--? total votes for Delgado
SELECT sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Candidate ID"='C01'
--? Sheriff results by candidate
SELECT sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Office Title"='SHERIFF' GROUP BY "Candidate ID"
--? ballots cast by jurisdiction
SELECT sum("Total Ballots Cast") FROM precinct_statistics GROUP BY Jurisdiction
--? How many precincts are in Aurora?
SELECT count(*) FROM precinct_statistics WHERE Jurisdiction='CITY OF AURORA'
--? provisionals in district 2
SELECT sum("Provisional Ballots Issued") FROM precinct_statistics WHERE "Commissioner District"=2
--? How many early votes did Janet Okoro get?
SELECT sum("Early In-Person Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Candidate ID"='C04'
--? how many Republicans ran
SELECT count(*) FROM candidate_listing WHERE "Party Code"='REP'
--? Who won the treasurer's race?
/*first*/ SELECT "Candidate Ballot Name" FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Office Title"='TREASURER' GROUP BY 1 ORDER BY sum("Total Votes") DESC
--? how many poll workers did we use
SELECT sum("Election Inspectors Assigned") FROM precinct_statistics
--? How many mail-ins got thrown out?
SELECT sum("AV Ballots Rejected") FROM precinct_statistics
--? how many people showed up to vote in Marion
SELECT sum("Total Ballots Cast") FROM precinct_statistics WHERE Jurisdiction='CITY OF MARION'
--? What was turnout as a percent?
/*among*/ SELECT sum("Total Ballots Cast")/sum("Active Registered Voters") FROM precinct_statistics
--? Braddock's share of the vote for sheriff
/*among*/ SELECT sum("Total Votes") FILTER("Candidate ID"='C02')/sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Office Title"='SHERIFF'
--? what percent of Voss's votes came by mail
/*among*/ SELECT sum("Absentee by Mail Votes")/sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Candidate ID"='C05'
--? Whitaker vs Halvorsen
/*among*/ SELECT sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Candidate ID" IN ('C06','C07') GROUP BY "Candidate ID"
--? Did Democrats get more votes than Republicans overall?
/*among*/ SELECT sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Party Code" IN ('DEM','REP') GROUP BY "Party Code"
--? registered voters, Delta vs Perry
/*among*/ SELECT sum("Active Registered Voters") FROM precinct_statistics WHERE Jurisdiction LIKE '%TOWNSHIP' GROUP BY Jurisdiction
--? Which precinct had the lowest turnout rate?
/*first*/ SELECT "Precinct Name" FROM precinct_statistics ORDER BY "Total Ballots Cast"/"Active Registered Voters"
--? top 3 polling places by ballots
SELECT "Polling Place Location" FROM precinct_statistics GROUP BY 1 ORDER BY sum("Total Ballots Cast") DESC LIMIT 3
--? total votes for Delgado >> just in Aurora
SELECT sum("Total Votes") FROM official_canvass_results JOIN precinct_statistics USING("Precinct Name") WHERE "Candidate ID"='C01' AND Jurisdiction='CITY OF AURORA'
--? Sheriff results by candidate >> now county executive
SELECT sum("Total Votes") FROM official_canvass_results JOIN candidate_listing USING("Candidate ID") WHERE "Office Title"='COUNTY EXECUTIVE' GROUP BY "Candidate ID"
--? How many registered voters do we have? >> per district
SELECT sum("Active Registered Voters") FROM precinct_statistics GROUP BY "Commissioner District"
--? turnout among voters under 30
--? How many ballots were cast in 2020?
