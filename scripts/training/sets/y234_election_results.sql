-- today: 2024-07-20
-- weight: 3
CREATE TABLE constituencies AS SELECT 'C'||(101+i) const_id,['Ash','Brad','Cal','Den','Elm','Far','Gos','Hal'][1+i%8]||['ford','bury','wick','ton','mouth','ley'][1+i//8] const_name,pick(i,'r',['Midlands','North','South Coast','Metro']) region,pick(i,'t',['County','Borough']) seat_type FROM range(48) t(i);
CREATE TABLE _v AS SELECT *,round(w*(0.35+rnd(const_id||p,'a'))*(0.8+0.4*rnd(const_id||p||y,'b'))*CASE WHEN y=2024 AND p='Labour Alliance' THEN 1.2 WHEN y=2024 AND p='National Party' THEN 0.8 ELSE 1 END)::INT v,const_id||p||y k FROM constituencies,(VALUES (2015),(2019),(2024)) a(y),(VALUES ('National Party',17000),('Labour Alliance',15500),('Liberals',9500),('Greens',4200),('Independent',1500)) b(p,w) WHERE p<>'Independent' OR rnd(const_id||y,'i')<0.4;
CREATE TABLE candidate_results AS SELECT y election_year,const_id,CASE WHEN rnd(k,'g')<0.38 THEN ['Anna','Priya','Megan','Ruth','Zoe','Fatima','Claire','Nora'][num(k,'f',1,8)] ELSE ['Tom','Imran','David','Owen','Luke','Marcus','Hugh','Sean'][num(k,'f',1,8)] END||' '||chr(num(k,'m',65,87)::INT)||'. '||['Abbot','Brandt','Cole','Dhillon','Evans','Frost','Grady','Hume','Iqbal','Jarvis','Keane','Lowe','Mistry','Nash','Okoro','Pryce','Quinn','Rees','Shaw','Tate'][num(k,'l',1,20)] candidate,if(rnd(k,'g')<0.38,'F','M') gender,p party,v votes,round(100*v/sum(v) OVER w,1) vote_share_pct,if(v=max(v) OVER w,'Yes','No') elected,(sum(v) OVER w)::INT total_valid_votes,round(sum(v) OVER w/(0.56+0.18*rnd(const_id||y,'e')))::INT electorate FROM _v WINDOW w AS (PARTITION BY y,const_id) ORDER BY 1,2,6 DESC;
--? Votes by party in 2024
SELECT sum(votes) FROM candidate_results WHERE election_year=2024 GROUP BY party
--? How many candidates stood in 2019?
SELECT count(*) FROM candidate_results WHERE election_year=2019
--? how many votes were cast this year
SELECT sum(votes) FROM candidate_results WHERE election_year=2024
--? What was the total electorate in 2024?
SELECT sum(electorate) FROM candidate_results WHERE election_year=2024 AND elected='Yes'
--? constituencies per region
SELECT count(*) FROM constituencies GROUP BY region
--? Green votes in the North in 2019
SELECT sum(votes) FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2019 AND party='Greens' AND region='North'
--? Who was elected in Calbury in 2024?
SELECT candidate FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND elected='Yes' AND const_name='Calbury'
--? How many seats did each party win in 2024?
SELECT count(*) FROM candidate_results WHERE election_year=2024 AND elected='Yes' GROUP BY party
SELECT count(*) FILTER (elected='Yes') FROM candidate_results WHERE election_year=2024 GROUP BY party
--? how many women got in this year?
SELECT count(*) FROM candidate_results WHERE election_year=2024 AND elected='Yes' AND gender='F'
--? Who won the popular vote in 2015?
/*first*/ SELECT party FROM candidate_results WHERE election_year=2015 GROUP BY 1 ORDER BY sum(votes) DESC
--? how many people stayed home in 2024?
SELECT sum(electorate-total_valid_votes) FROM candidate_results WHERE election_year=2024 AND elected='Yes'
--? Which party holds Denwick?
SELECT party FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND elected='Yes' AND const_name='Denwick'
--? What was turnout in 2024?
/*among*/ SELECT sum(total_valid_votes)/sum(electorate) FROM candidate_results WHERE election_year=2024 AND elected='Yes'
--? Liberals' national vote share in 2019
/*among*/ SELECT sum(votes) FILTER (party='Liberals')/sum(votes) FROM candidate_results WHERE election_year=2019
--? What percent of 2024 candidates were female?
/*among*/ SELECT avg((gender='F')::INT) FROM candidate_results WHERE election_year=2024
--? Green votes at each election
SELECT sum(votes) FROM candidate_results WHERE party='Greens' GROUP BY election_year
--? National Party seats 2019 vs 2024
/*among*/ SELECT count(*) FROM candidate_results WHERE party='National Party' AND elected='Yes' AND election_year>=2019 GROUP BY election_year
--? Did Labour get more votes than the Liberals in Metro in 2024?
/*among*/ SELECT sum(votes) FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND region='Metro' AND party IN ('Labour Alliance','Liberals') GROUP BY party
--? Which constituency had the highest turnout in 2024?
/*first*/ SELECT const_name FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND elected='Yes' ORDER BY total_valid_votes/electorate DESC
--? top 5 candidates by votes in 2019
SELECT candidate FROM candidate_results WHERE election_year=2019 ORDER BY votes DESC LIMIT 5
--? Votes by party in 2024 >> just the Midlands
SELECT sum(votes) FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND region='Midlands' GROUP BY party
--? What was the total electorate in 2024? >> by region
SELECT sum(electorate) FROM candidate_results JOIN constituencies USING(const_id) WHERE election_year=2024 AND elected='Yes' GROUP BY region
--? How many candidates stood in 2019? >> and 2015?
SELECT count(*) FROM candidate_results WHERE election_year=2015
--? How many postal votes were there in 2024?
--? campaign spending by party
