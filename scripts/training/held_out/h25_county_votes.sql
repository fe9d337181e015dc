-- today: 2020-12-15
CREATE TABLE _b AS SELECT i,round(6000+rnd(i,'p')**6*900000)::INT p,round(12+rnd(i,'e')*22+p/45000,1) e,.16+e/110+rnd(i,'d')*.2 d FROM range(420) t(i);
CREATE TABLE county_results AS SELECT 17001+i*2 fips,['Ash','Bel','Clay','Dun','El','Fair','Glen','Har','Iron','Jack','Ken','Lin','Mar','New','Oak','Pem','Red','Stan','Tal','War','Wil'][i%21+1]||['ford','ton','wood','field','mont','dale','land','bury','wick','ley','brook','more','ridge','well','by','ham','croft','worth','stone','view'][i//21+1]||' County' county_name,pick(i,'s',['Ohio','Georgia','Michigan','Iowa','Wisconsin','Pennsylvania','Arizona']) state,CASE WHEN p>250000 THEN 'Urban' WHEN p>40000 THEN 'Suburban' ELSE 'Rural' END urban_rural,p total_pop,round(p*(.62+rnd(i,'r')*.1))::INT registered_voters,round(registered_voters*(.6+rnd(i,'t')*.22))::INT total_votes_2020,round(total_votes_2020*d)::INT dem_votes_2020,round(total_votes_2020*(.98-d))::INT rep_votes_2020,total_votes_2020-dem_votes_2020-rep_votes_2020 other_votes_2020,round(total_votes_2020*(.82+rnd(i,'u')*.12))::INT total_votes_2016,round(total_votes_2016*(d-.06+rnd(i,'w')*.07))::INT dem_votes_2016,round(total_votes_2016*.95)::INT-dem_votes_2016 rep_votes_2016,CASE WHEN dem_votes_2020>rep_votes_2020 THEN 'Democrat' ELSE 'Republican' END winner_2020,CASE WHEN dem_votes_2016>rep_votes_2016 THEN 'Democrat' ELSE 'Republican' END winner_2016,round(100*total_votes_2020/registered_voters,2) turnout_pct,round(total_votes_2020*(.2+rnd(i,'m')*.3))::INT absentee_ballots,round(28000+e*900+rnd(i,'i')*14000)::INT median_hh_inc,e bachelors_pct,num(i,'a',120,270)/10 age65andolder_pct,num(i,'un',25,95)/10 clf_unemploy_pct FROM _b;
--? Total votes cast in 2020
SELECT sum(total_votes_2020) FROM county_results
--? Democratic votes by state in 2020
SELECT sum(dem_votes_2020) FROM county_results GROUP BY state
--? How many counties did Republicans win in 2020?
SELECT count(*) FROM county_results WHERE winner_2020='Republican'
--? registered voters in Georgia
SELECT sum(registered_voters) FROM county_results WHERE state='Georgia'
--? What was turnout in Oakdale County?
SELECT turnout_pct FROM county_results WHERE county_name='Oakdale County'
--? how many rural counties in Iowa
SELECT count(*) FROM county_results WHERE state='Iowa' AND urban_rural='Rural'
--? average household income in suburban counties
SELECT avg(median_hh_inc) FROM county_results WHERE urban_rural='Suburban'
--? Population by state
SELECT sum(total_pop) FROM county_results GROUP BY state
--? How many counties flipped?
SELECT count(*) FROM county_results WHERE winner_2020<>winner_2016
--? how many people voted by mail in Michigan
SELECT sum(absentee_ballots) FROM county_results WHERE state='Michigan'
--? Which county is the richest?
/*first*/ SELECT county_name FROM county_results ORDER BY median_hh_inc DESC
--? how many Ohio counties went blue in 2020
SELECT count(*) FROM county_results WHERE state='Ohio' AND winner_2020='Democrat'
SELECT count(*) FROM county_results WHERE state='Ohio' AND winner_2020='Democrat' AND winner_2016='Republican'
--? Republican vote share in Wisconsin in 2020
/*among*/ SELECT sum(rep_votes_2020)/sum(total_votes_2020) FROM county_results WHERE state='Wisconsin'
--? What percent of 2020 votes were absentee?
/*among*/ SELECT sum(absentee_ballots)/sum(total_votes_2020) FROM county_results
--? what share of the population lives in urban counties
/*among*/ SELECT sum(total_pop) FILTER(urban_rural='Urban')/sum(total_pop) FROM county_results
--? Did more people vote in 2020 than 2016?
/*among*/ SELECT sum(total_votes_2020),sum(total_votes_2016) FROM county_results
/*among*/ SELECT sum(total_votes_2020)-sum(total_votes_2016) FROM county_results
--? turnout in urban vs rural counties
/*among*/ SELECT avg(turnout_pct) FROM county_results WHERE urban_rural<>'Suburban' GROUP BY urban_rural
/*among*/ SELECT sum(total_votes_2020)/sum(registered_voters) FROM county_results WHERE urban_rural<>'Suburban' GROUP BY urban_rural
--? Dem vs GOP votes in Arizona, 2020
/*among*/ SELECT sum(dem_votes_2020),sum(rep_votes_2020) FROM county_results WHERE state='Arizona'
--? Top 5 counties by turnout
SELECT county_name FROM county_results ORDER BY turnout_pct DESC LIMIT 5
--? Which state had the most third party votes in 2020?
/*first*/ SELECT state FROM county_results GROUP BY 1 ORDER BY sum(other_votes_2020) DESC
--? Democratic votes by state in 2020 >> and in 2016?
SELECT sum(dem_votes_2016) FROM county_results GROUP BY state
--? Top 5 counties by turnout >> in Pennsylvania only
SELECT county_name FROM county_results WHERE state='Pennsylvania' ORDER BY turnout_pct DESC LIMIT 5
--? How many counties did Republicans win in 2020? >> by state
SELECT count(*) FROM county_results WHERE winner_2020='Republican' GROUP BY state
--? Republican votes in 2012
--? How many women voted in Georgia?
