-- today: 2025-09-02
CREATE TABLE donor_sessions AS SELECT 'DS'||(41000+i) sess_ref,DATE '2023-09-01'+(i*731//1500)::INT sess_date,pick(i,'v',['City Donor Centre','University Hall','Marston Library','Tollgate Retail Park','St Lukes Church','County Showground','Airbase Gym']) venue_name,IF(venue_name='City Donor Centre','Static','Mobile') venue_type,pick(i,'t',['Red Team','Amber Team','Blue Team','Green Team']) collection_team,num(i,'s',6,14)*10 slots_avail,(slots_avail*(.7+.3*rnd(i,'b')))::INT appts_booked,(appts_booked*rnd(i,'n')*IF(venue_name='University Hall',.3,.16))::INT dna_count,num(i,'w',0,8) walk_ins,appts_booked-dna_count+walk_ins donors_attended,(donors_attended*rnd(i,'f')*.2)::INT first_time_donors,(donors_attended*(.05+rnd(i,'d')*.12))::INT donors_deferred,donors_attended-donors_deferred units_collected,(units_collected*(.06+rnd(i,'o')*.1))::INT o_neg_units,floor(rnd(i,'x')**3*4)::INT units_discarded,floor(rnd(i,'ae')**5*4)::INT faints,round(6+rnd(i,'wt')*25,1) avg_wait_mins,num(i,'st',6,12) staff_on_duty,IF(venue_type='Static',0,num(i,'h',12,45)*10) venue_hire_gbp,IF(rnd(i,'ov')<.17,'Y','N') overran,CASE WHEN rnd(i,'c')<.1 THEN pick(i,'cm',['Heating not working','Parking restricted','Tablet sync problems']) END lead_comments FROM range(1500) t(i);
--? Units collected last month
SELECT sum(units_collected) FROM donor_sessions WHERE sess_date>='2025-08-01'
--? how many sessions did we hold this year
SELECT count(*) FROM donor_sessions WHERE year(sess_date)=2025
--? First time donors by venue
SELECT sum(first_time_donors) FROM donor_sessions GROUP BY venue_name
--? average wait at mobile sessions
SELECT avg(avg_wait_mins) FROM donor_sessions WHERE venue_type='Mobile'
SELECT sum(avg_wait_mins*donors_attended)/sum(donors_attended) FROM donor_sessions WHERE venue_type='Mobile'
--? O neg units in July
SELECT sum(o_neg_units) FROM donor_sessions WHERE strftime(sess_date,'%Y%m')='202507'
--? How many Blue Team sessions overran?
SELECT count(*) FROM donor_sessions WHERE collection_team='Blue Team' AND overran='Y'
--? venue hire 2024
SELECT sum(venue_hire_gbp) FROM donor_sessions WHERE year(sess_date)=2024
--? How many no-shows last month?
SELECT sum(dna_count) FROM donor_sessions WHERE sess_date>='2025-08-01'
--? how many people did we turn away this year
SELECT sum(donors_deferred) FROM donor_sessions WHERE year(sess_date)=2025
--? How much blood gets thrown out?
SELECT sum(units_discarded) FROM donor_sessions
/*among*/ SELECT sum(units_discarded)/sum(units_collected) FROM donor_sessions
--? where do people pass out most?
/*first*/ SELECT venue_name FROM donor_sessions GROUP BY 1 ORDER BY sum(faints) DESC
/*first*/ SELECT venue_name FROM donor_sessions GROUP BY 1 ORDER BY sum(faints)/sum(donors_attended) DESC
--? how many just turned up without booking in June
SELECT sum(walk_ins) FROM donor_sessions WHERE strftime(sess_date,'%Y%m')='202506'
--? Deferral rate by team
SELECT sum(donors_deferred)/sum(donors_attended) FROM donor_sessions GROUP BY collection_team
--? What percent of slots get booked?
/*among*/ SELECT sum(appts_booked)/sum(slots_avail) FROM donor_sessions
--? share of sessions that overran this year
/*among*/ SELECT avg((overran='Y')::INT) FROM donor_sessions WHERE year(sess_date)=2025
--? Units collected per month this year
SELECT sum(units_collected) FROM donor_sessions WHERE year(sess_date)=2025 GROUP BY month(sess_date)
--? static vs mobile average units per session
/*among*/ SELECT avg(units_collected) FROM donor_sessions GROUP BY venue_type
--? Did more donors attend in August than July?
/*among*/ SELECT sum(donors_attended) FROM donor_sessions WHERE sess_date>='2025-07-01' GROUP BY month(sess_date)
--? top 3 venues by units collected
SELECT venue_name FROM donor_sessions GROUP BY 1 ORDER BY sum(units_collected) DESC LIMIT 3
--? Which team has the longest waits?
/*first*/ SELECT collection_team FROM donor_sessions GROUP BY 1 ORDER BY avg(avg_wait_mins) DESC
--? Units collected last month >> by team
SELECT sum(units_collected) FROM donor_sessions WHERE sess_date>='2025-08-01' GROUP BY collection_team
--? venue hire 2024 >> University Hall only
SELECT sum(venue_hire_gbp) FROM donor_sessions WHERE year(sess_date)=2024 AND venue_name='University Hall'
--? How many Blue Team sessions overran? >> and Amber?
SELECT count(*) FROM donor_sessions WHERE collection_team='Amber Team' AND overran='Y'
--? Average age of our donors
--? how many AB positive units did we collect
