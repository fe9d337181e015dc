-- today: 2024-06-20
-- weight: 3
CREATE TABLE districts AS SELECT 'D'||(10+i) DistrictCode, ['Ashby','Brenton','Corley','Dalmore','Exford','Fairlie','Glenroy','Hawick','Irvine','Kelso','Linton','Marlow'][i+1] DistrictName, ['Northern','Central','Coastal'][1+i%3] Province FROM range(12) t(i);
CREATE TABLE returns AS SELECT 'PS'||(1000+i) StationId, 'D'||(10+num(i,'d',0,11)) DistrictCode, pick(i,'v',['School','Church Hall','Library','Sports Centre']) VenueType, pick(i,'u',['Urban','Suburban','Rural']) AreaClass, pick(i,'w',['Yes','Yes','Yes','No']) WheelchairAccess, num(i,'e',400,3200) RegisteredVoters, round(RegisteredVoters*(.45+rnd(i,'t')*.35))::INT BallotsCast, num(i,'s',0,22) SpoiltBallots, round((BallotsCast-SpoiltBallots)*(.33+rnd(i,'y')*.3+if(AreaClass='Urban',.08,0)))::INT YesVotes, BallotsCast-SpoiltBallots-YesVotes NoVotes, round(BallotsCast*rnd(i,'p')*.3)::INT PostalBallots, num(i,'q',0,55) AvgQueueMins FROM range(620) t(i);
--? How many ballots were cast?
SELECT sum(BallotsCast) FROM returns JOIN districts USING(DistrictCode)
--? yes votes by province
SELECT sum(YesVotes) FROM returns JOIN districts USING(DistrictCode) GROUP BY Province
--? Registered voters in Kelso
SELECT sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode) WHERE DistrictName='Kelso'
--? how many rural polling stations
SELECT count(*) FROM returns JOIN districts USING(DistrictCode) WHERE AreaClass='Rural'
--? Total spoilt ballots
SELECT sum(SpoiltBallots) FROM returns JOIN districts USING(DistrictCode)
--? postal ballots in Coastal province
SELECT sum(PostalBallots) FROM returns JOIN districts USING(DistrictCode) WHERE Province='Coastal'
--? How many stations have no wheelchair access?
SELECT count(*) FROM returns JOIN districts USING(DistrictCode) WHERE WheelchairAccess='No'
--? stations by venue type
SELECT count(*) FROM returns JOIN districts USING(DistrictCode) GROUP BY VenueType
--? No votes in urban Ashby
SELECT sum(NoVotes) FROM returns JOIN districts USING(DistrictCode) WHERE DistrictName='Ashby' AND AreaClass='Urban'
--? average registered voters per station
SELECT avg(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode)
--? How many districts are in Central?
SELECT count(*) FROM districts WHERE Province='Central'
--? how long did people stand in line?
SELECT avg(AvgQueueMins) FROM returns JOIN districts USING(DistrictCode)
SELECT sum(AvgQueueMins*BallotsCast)/sum(BallotsCast) FROM returns JOIN districts USING(DistrictCode)
--? How big is the electorate?
SELECT sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode)
--? What was the turnout?
/*among*/ SELECT sum(BallotsCast)/sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode)
--? turnout by district
SELECT sum(BallotsCast)/sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode) GROUP BY DistrictName
--? What percent voted yes?
/*among*/ SELECT sum(YesVotes)/sum(YesVotes+NoVotes) FROM returns JOIN districts USING(DistrictCode)
/*among*/ SELECT sum(YesVotes)/sum(BallotsCast) FROM returns JOIN districts USING(DistrictCode)
--? share of ballots that were postal
/*among*/ SELECT sum(PostalBallots)/sum(BallotsCast) FROM returns JOIN districts USING(DistrictCode)
--? Yes vs no votes in Marlow
/*among*/ SELECT sum(YesVotes),sum(NoVotes) FROM returns JOIN districts USING(DistrictCode) WHERE DistrictName='Marlow'
--? Was turnout higher in urban or rural areas?
/*among*/ SELECT sum(BallotsCast)/sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode) WHERE AreaClass<>'Suburban' GROUP BY AreaClass
--? compare queue times at schools and libraries
/*among*/ SELECT avg(AvgQueueMins) FROM returns JOIN districts USING(DistrictCode) WHERE VenueType IN ('School','Library') GROUP BY VenueType
--? Did Northern cast more ballots than Central?
/*among*/ SELECT sum(BallotsCast) FROM returns JOIN districts USING(DistrictCode) WHERE Province<>'Coastal' GROUP BY Province
--? Which district had the most no votes?
/*first*/ SELECT DistrictName FROM returns JOIN districts USING(DistrictCode) GROUP BY 1 ORDER BY sum(NoVotes) DESC
--? district with the lowest turnout
/*first*/ SELECT DistrictName FROM returns JOIN districts USING(DistrictCode) GROUP BY 1 ORDER BY sum(BallotsCast)/sum(RegisteredVoters)
--? top 5 stations by ballots cast
SELECT StationId FROM returns JOIN districts USING(DistrictCode) ORDER BY BallotsCast DESC LIMIT 5
--? Which province had the most spoilt ballots?
/*first*/ SELECT Province FROM returns JOIN districts USING(DistrictCode) GROUP BY 1 ORDER BY sum(SpoiltBallots) DESC
--? Registered voters in Kelso >> and Linton?
SELECT sum(RegisteredVoters) FROM returns JOIN districts USING(DistrictCode) WHERE DistrictName='Linton'
--? Total spoilt ballots >> by district
SELECT sum(SpoiltBallots) FROM returns JOIN districts USING(DistrictCode) GROUP BY DistrictName
--? How many stations have no wheelchair access? >> only rural ones
SELECT count(*) FROM returns JOIN districts USING(DistrictCode) WHERE WheelchairAccess='No' AND AreaClass='Rural'
--? How did under 25s vote?
--? how much did the yes campaign spend
