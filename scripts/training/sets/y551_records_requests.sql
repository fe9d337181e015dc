-- today: 2025-12-03
-- weight: 3
CREATE TABLE agencies AS FROM (VALUES ('A1','Police','Public Safety'),('A2','Transportation','Infrastructure'),('A3','Housing','Social Services'),('A4','Education','Social Services'),('A5','Corrections','Public Safety'),('A6','Water','Infrastructure')) t(agency_cd,agency_name,portfolio);
CREATE TABLE requests AS SELECT 'FOI-'||(9000+i) tracking_no, pick(i,'a',['A1','A2','A3','A4','A5','A6']) agency_cd, pick(i,'r',['Individual','Media','Law Firm','Business','Nonprofit']) requester_cat, pick(i,'c',['Portal','Email','Mail']) submit_method, DATE '2023-01-01'+num(i,'d',0,1064)::INT received_dt, CASE WHEN rnd(i,'o')>.08 AND received_dt+num(i,'n',1,55)::INT<'2025-12-01' THEN received_dt+num(i,'n',1,55)::INT END closed_dt, closed_dt-received_dt response_days, if(closed_dt IS NULL,'Open',pick(i,'s',['Granted','Granted','Partial Release','Denied','No Records'])) disposition, if(disposition IN ('Granted','Partial Release'),num(i,'p',1,600),0) pages_released, round(pages_released*.15,2) fee_charged, (disposition IN ('Denied','Partial Release') AND rnd(i,'l')<.3)::INT appealed FROM range(1400) t(i);
--? How many requests came in last month?
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE received_dt>='2025-11-01'
--? open requests by agency
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE disposition='Open' GROUP BY agency_name
--? Total fees charged
SELECT sum(fee_charged) FROM requests JOIN agencies USING(agency_cd)
--? media requests received this year
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE requester_cat='Media' AND year(received_dt)=2025
--? How many requests did Police deny?
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE agency_name='Police' AND disposition='Denied'
--? pages released by portfolio
SELECT sum(pages_released) FROM requests JOIN agencies USING(agency_cd) GROUP BY portfolio
--? Average response time for Housing
SELECT avg(response_days) FROM requests JOIN agencies USING(agency_cd) WHERE agency_name='Housing'
--? requests closed in October
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE strftime(closed_dt,'%Y%m')='202510'
--? How many were appealed?
SELECT sum(appealed) FROM requests JOIN agencies USING(agency_cd)
--? requests by submission method
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) GROUP BY submit_method
--? how many took more than 30 days to answer
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE response_days>30
--? How big is our backlog?
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE disposition='Open'
--? how long do reporters wait to hear back?
SELECT avg(response_days) FROM requests JOIN agencies USING(agency_cd) WHERE requester_cat='Media'
SELECT median(response_days) FROM requests JOIN agencies USING(agency_cd) WHERE requester_cat='Media'
--? What percent of requests are denied?
/*among*/ SELECT avg((disposition='Denied')::INT) FROM requests JOIN agencies USING(agency_cd)
/*among*/ SELECT avg((disposition='Denied')::INT) FROM requests JOIN agencies USING(agency_cd) WHERE disposition<>'Open'
--? appeal rate on denied requests
/*among*/ SELECT avg(appealed) FROM requests JOIN agencies USING(agency_cd) WHERE disposition='Denied'
--? Share of requests from law firms
/*among*/ SELECT avg((requester_cat='Law Firm')::INT) FROM requests JOIN agencies USING(agency_cd)
--? what share of pages released came from Education
/*among*/ SELECT sum(pages_released) FILTER(agency_name='Education')/sum(pages_released) FROM requests JOIN agencies USING(agency_cd)
--? Requests received per year
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) GROUP BY year(received_dt)
--? monthly requests this year
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE year(received_dt)=2025 GROUP BY month(received_dt)
--? Is Police slower to respond than Water?
/*among*/ SELECT avg(response_days) FROM requests JOIN agencies USING(agency_cd) WHERE agency_name IN ('Police','Water') GROUP BY agency_name
--? email vs portal requests in 2024
/*among*/ SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE submit_method<>'Mail' AND year(received_dt)=2024 GROUP BY submit_method
--? Which agency gets the most requests?
/*first*/ SELECT agency_name FROM requests JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY count(*) DESC
--? fastest agency to respond
/*first*/ SELECT agency_name FROM requests JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY avg(response_days)
--? top 3 agencies by fees
SELECT agency_name FROM requests JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY sum(fee_charged) DESC LIMIT 3
--? Which type of requester appeals most?
/*first*/ SELECT requester_cat FROM requests JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY sum(appealed) DESC
/*first*/ SELECT requester_cat FROM requests JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY avg(appealed) DESC
--? How many requests did Police deny? >> and Corrections?
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE agency_name='Corrections' AND disposition='Denied'
--? Total fees charged >> by requester type
SELECT sum(fee_charged) FROM requests JOIN agencies USING(agency_cd) GROUP BY requester_cat
--? media requests received this year >> last year
SELECT count(*) FROM requests JOIN agencies USING(agency_cd) WHERE requester_cat='Media' AND year(received_dt)=2024
--? How many appeals were successful?
--? which exemption is cited most
