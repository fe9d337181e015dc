-- today: 2025-12-02
-- weight: 3
CREATE TABLE bookings AS SELECT 'IB-'||(20000+i) AS bookingId,DATE '2024-06-01'+num(i,'d',0,547)::INT AS appointmentDate,appointmentDate-num(i,'r',0,21)::INT AS requestedOn,pick(i,'p',['Maternity','Outpatients','Emergency','Mental Health','Oncology','Physiotherapy']) AS department,pick(i,'l',['Polish','Urdu','Arabic','Romanian','Bengali','Somali','Mandarin','BSL']) AS language,CASE WHEN language='BSL' THEN pick(i,'m',['Face to face','Video']) ELSE pick(i,'m',['Telephone','Face to face','Video']) END AS mode,pick(i,'a',['LinguaLink','ClearVoice','Bridge Words']) AS agency,CASE WHEN rnd(i,'s')<0.8 THEN 'Completed' ELSE pick(i,'t',['Cancelled','Patient DNA','Unfilled']) END AS status,rnd(i,'u')<0.15 AS isUrgent,CASE WHEN status='Completed' THEN num(i,'n',2,18)*5 END AS durationMins,CASE WHEN language='BSL' THEN 60 WHEN mode='Telephone' THEN 30 WHEN mode='Video' THEN 42 ELSE 38 END AS hourlyRate,CASE WHEN status='Completed' AND mode='Face to face' THEN round(rnd(i,'x')*22,2) ELSE 0 END AS travelExpenses,round(CASE status WHEN 'Completed' THEN durationMins*hourlyRate/60+travelExpenses WHEN 'Patient DNA' THEN hourlyRate ELSE 0 END,2) AS totalCost,CASE WHEN status='Completed' AND rnd(i,'f')<0.4 THEN pick(i,'g',[5,4,3,2]) END AS feedbackScore,CASE WHEN rnd(i,'o')<0.1 THEN pick(i,'q',['Female interpreter preferred','Report to main reception','Relative attending']) END AS notes FROM range(2600) t(i);
--? How many bookings last month?
SELECT count(*) FROM bookings WHERE appointmentDate>='2025-11-01'
SELECT count(*) FROM bookings WHERE requestedOn>='2025-11-01'
--? Cost by department this year
SELECT sum(totalCost) FROM bookings WHERE year(appointmentDate)=2025 GROUP BY department
--? bookings by language
SELECT count(*) FROM bookings GROUP BY language
--? Average duration of a video appointment
SELECT avg(durationMins) FROM bookings WHERE mode='Video'
--? total travel expenses in 2024
SELECT sum(travelExpenses) FROM bookings WHERE year(appointmentDate)=2024
--? How many urgent Arabic bookings?
SELECT count(*) FROM bookings WHERE isUrgent AND language='Arabic'
--? What have we spent with ClearVoice?
SELECT sum(totalCost) FROM bookings WHERE agency='ClearVoice'
--? What do no-shows cost us?
SELECT sum(totalCost) FROM bookings WHERE status='Patient DNA'
--? how often could we not get anyone
SELECT count(*) FROM bookings WHERE status='Unfilled'
/*among*/ SELECT avg((status='Unfilled')::INT) FROM bookings
--? How much notice do we give on average?
SELECT avg(appointmentDate-requestedOn) FROM bookings
--? spend on sign language this year
SELECT sum(totalCost) FROM bookings WHERE language='BSL' AND year(appointmentDate)=2025
--? Which supplier do people like best?
/*first*/ SELECT agency FROM bookings GROUP BY 1 ORDER BY avg(feedbackScore) DESC
--? Cancellation rate by department
SELECT avg((status='Cancelled')::INT) FROM bookings GROUP BY department
--? What percent of bookings are by telephone?
/*among*/ SELECT avg((mode='Telephone')::INT) FROM bookings
--? Maternity's share of total cost
/*among*/ SELECT sum(totalCost) FILTER(department='Maternity')/sum(totalCost) FROM bookings
--? monthly spend this year
SELECT sum(totalCost) FROM bookings WHERE year(appointmentDate)=2025 GROUP BY month(appointmentDate)
--? Average cost, face to face vs telephone
/*among*/ SELECT avg(totalCost) FROM bookings WHERE mode<>'Video' GROUP BY mode
/*among*/ SELECT avg(totalCost) FROM bookings WHERE mode<>'Video' AND status='Completed' GROUP BY mode
--? Did we spend more in November than October?
/*among*/ SELECT sum(totalCost) FROM bookings WHERE appointmentDate>='2025-10-01' GROUP BY month(appointmentDate)
--? Top 3 languages by cost
SELECT language,sum(totalCost) FROM bookings GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which agency has the most unfilled bookings?
/*first*/ SELECT agency FROM bookings WHERE status='Unfilled' GROUP BY 1 ORDER BY count(*) DESC
--? bookings by language >> Emergency only
SELECT count(*) FROM bookings WHERE department='Emergency' GROUP BY language
--? What have we spent with ClearVoice? >> last month
SELECT sum(totalCost) FROM bookings WHERE agency='ClearVoice' AND appointmentDate>='2025-11-01'
--? How many urgent Arabic bookings? >> and Polish?
SELECT count(*) FROM bookings WHERE isUrgent AND language='Polish'
--? Which interpreter did the most hours?
--? Are we over budget this year?
