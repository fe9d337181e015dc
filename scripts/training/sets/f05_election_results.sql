-- today: 2024-06-10
-- offers: false
CREATE TABLE _e AS SELECT w, y, w*10000+y AS i, num(w,'e',5200,11800)+(y-2016)*num(w,'g',-20,70) AS el FROM range(0,120) a(w), (VALUES (2016),(2020),(2024)) b(y);
CREATE TABLE ward_results AS SELECT ['Ash','Brook','Clay','Dun','Elm','Fern','Glen','Haw','King','Lang','Mill','Oak'][1+w%12]||['field','ford','bury','wood','ton','dale','worth','bridge','leigh','mere'][1+w//12] AS wardName, pick(w,'b',['Northam','Eastvale','Westmoor','Southwick','Carrow']) AS borough, pick(w,'u',['Urban','Suburban','Rural']) AS areaType, y AS electionYear, el AS electorate, round(el*(0.05+rnd(i,'l')*0.14+(y-2016)*0.003))::INT AS labVotes, round(el*(0.06+rnd(i,'c')*0.15-(y-2016)*0.004))::INT AS conVotes, round(el*(0.01+rnd(i,'d')*0.12))::INT AS libDemVotes, round(el*(0.01+rnd(i,'n')*0.07+(y-2016)*0.003))::INT AS greenVotes, num(i,'s',3,60) AS rejectedBallots, labVotes+conVotes+libDemVotes+greenVotes+rejectedBallots AS ballotsCast, round(ballotsCast*(0.12+rnd(i,'p')*0.25))::INT AS postalBallots, round(100*ballotsCast/el,1) AS turnoutPct, CASE greatest(labVotes,conVotes,libDemVotes,greenVotes) WHEN labVotes THEN 'Labour' WHEN conVotes THEN 'Conservative' WHEN libDemVotes THEN 'Liberal Democrat' ELSE 'Green' END AS winningParty, list_sort([labVotes,conVotes,libDemVotes,greenVotes])[4]-list_sort([labVotes,conVotes,libDemVotes,greenVotes])[3] AS majority FROM _e;
--? total labour votes in 2024
SELECT sum(labVotes) FROM ward_results WHERE electionYear=2024
--? wards won by each party in 2020
SELECT count(*) FROM ward_results WHERE electionYear=2020 GROUP BY winningParty
--? who won Elmford in 2016
SELECT winningParty FROM ward_results WHERE wardName='Elmford' AND electionYear=2016
--? how many wards are there in Eastvale
SELECT count(DISTINCT wardName) FROM ward_results WHERE borough='Eastvale'
--? postal ballots by borough this year
SELECT sum(postalBallots) FROM ward_results WHERE electionYear=2024 GROUP BY borough
--? average majority in Labour wards, 2024
SELECT avg(majority) FROM ward_results WHERE electionYear=2024 AND winningParty='Labour'
--? turnout in Oakdale in 2020
SELECT turnoutPct FROM ward_results WHERE wardName='Oakdale' AND electionYear=2020
--? list wards with a majority under 50 in 2024
SELECT wardName FROM ward_results WHERE electionYear=2024 AND majority<50
--? how many people voted in the latest election
SELECT sum(ballotsCast) FROM ward_results WHERE electionYear=2024
--? how many seats did the tories get in 2024
SELECT count(*) FROM ward_results WHERE electionYear=2024 AND winningParty='Conservative'
--? how many were registered to vote in Carrow in 2020
SELECT sum(electorate) FROM ward_results WHERE electionYear=2020 AND borough='Carrow'
--? safest seat in 2024
/*first*/ SELECT wardName FROM ward_results WHERE electionYear=2024 ORDER BY majority DESC
/*first*/ SELECT wardName FROM ward_results WHERE electionYear=2024 ORDER BY majority/ballotsCast DESC
--? how many voters stayed home in 2016
SELECT sum(electorate-ballotsCast) FROM ward_results WHERE electionYear=2016
--? spoilt papers per election
SELECT sum(rejectedBallots) FROM ward_results GROUP BY electionYear
--? green vote share 2024
/*among*/ SELECT sum(greenVotes)/sum(ballotsCast) FROM ward_results WHERE electionYear=2024
/*among*/ SELECT sum(greenVotes)/sum(ballotsCast-rejectedBallots) FROM ward_results WHERE electionYear=2024
--? what proportion voted by post in 2020
/*among*/ SELECT sum(postalBallots)/sum(ballotsCast) FROM ward_results WHERE electionYear=2020
--? 2024 turnout for each borough
SELECT sum(ballotsCast)/sum(electorate) FROM ward_results WHERE electionYear=2024 GROUP BY borough
SELECT avg(turnoutPct) FROM ward_results WHERE electionYear=2024 GROUP BY borough
--? what percentage of urban wards went Labour in 2024
/*among*/ SELECT avg((winningParty='Labour')::INT) FROM ward_results WHERE electionYear=2024 AND areaType='Urban'
--? labour v conservative votes in Northam 2024
/*among*/ SELECT sum(labVotes), sum(conVotes) FROM ward_results WHERE electionYear=2024 AND borough='Northam'
--? do rural areas turn out more than urban ones
/*among*/ SELECT avg(turnoutPct) FROM ward_results WHERE areaType<>'Suburban' GROUP BY areaType
/*among*/ SELECT sum(ballotsCast)/sum(electorate) FROM ward_results WHERE areaType<>'Suburban' GROUP BY areaType
--? did the lib dems gain or lose votes between 2020 and 2024
/*among*/ SELECT sum(libDemVotes) FROM ward_results WHERE electionYear>2016 GROUP BY electionYear
--? 5 biggest wards by electorate in 2024
SELECT wardName FROM ward_results WHERE electionYear=2024 ORDER BY electorate DESC LIMIT 5
--? which ward had the lowest turnout in 2020
/*first*/ SELECT wardName FROM ward_results WHERE electionYear=2020 ORDER BY turnoutPct
--? which borough gave the greens most votes in 2024
/*first*/ SELECT borough FROM ward_results WHERE electionYear=2024 GROUP BY 1 ORDER BY sum(greenVotes) DESC
--? conservative vote over time
SELECT sum(conVotes) FROM ward_results GROUP BY electionYear
--? how many wards did labour win in 2024 >> and in 2016
SELECT count(*) FROM ward_results WHERE electionYear=2016 AND winningParty='Labour'
--? green votes by borough in 2020 >> now lib dem
SELECT sum(libDemVotes) FROM ward_results WHERE electionYear=2020 GROUP BY borough
--? who won Millbury in 2024 >> by how much?
SELECT majority FROM ward_results WHERE electionYear=2024 AND wardName='Millbury'
--? turnout among under 25s
--? how many of the winning candidates were women
